//! TeX to MathML. Each formula keeps its TeX as an annotation, which is what agents read.

use htmlize::escape_text;
use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

use crate::limits::FORMULA_BYTES;

/// The converter recurses, at worst once for each command, group or script.
const STACK_BYTES_PER_LEVEL: usize = 96 << 10;
/// This many levels fit the stack of any thread.
const SAFE_LEVELS: usize = 12;

/// One page's converter, which numbers its equations.
#[derive(Default)]
pub struct Formulas(Option<LatexToMathML>);

impl Formulas {
    /// The HTML of a formula. One that cannot be converted is shown as code, and has a fault.
    pub fn html(&mut self, tex: &str, is_display: bool) -> (String, Option<String>) {
        let fence = if is_display { "$$" } else { "$" };
        let (html, fault) = match self.convert(tex, is_display) {
            Ok(mathml) => (mathml, None),
            Err(fault) => (format!("<code>{fence}{}{fence}</code>", escape_text(tex)), Some(fault)),
        };
        // It may scroll sideways, which keyboards can do only if it takes the focus.
        let boxed = || format!("<span class=\"displayed\" tabindex=\"0\">{html}</span>");
        (is_display.then(boxed).unwrap_or(html), fault)
    }

    fn convert(&mut self, tex: &str, is_display: bool) -> Result<String, String> {
        if tex.len() > FORMULA_BYTES {
            return Err(format!("it is over the limit of {FORMULA_BYTES} bytes"));
        }
        let converter = self.0.get_or_insert_with(|| {
            let (annotation, allow_unreliable_rendering) = (true, true);
            let config =
                MathCoreConfig { annotation, allow_unreliable_rendering, ..Default::default() };
            LatexToMathML::new(config, Vec::new()).expect("only macros can be at fault")
        });
        let display = if is_display { MathDisplay::Block } else { MathDisplay::Inline };
        let mut convert = || match converter.convert_with_global_state(tex, display) {
            Ok(converted) => Ok(converted.mathml),
            Err(fault) => Err(fault.error_message()),
        };
        let levels = tex.matches(['\\', '{', '^', '_']).count();
        if levels <= SAFE_LEVELS {
            return convert();
        }
        std::thread::scope(|scope| {
            let thread = std::thread::Builder::new().stack_size(levels * STACK_BYTES_PER_LEVEL);
            let converted = thread.spawn_scoped(scope, convert).ok().and_then(|it| it.join().ok());
            converted.unwrap_or_else(|| Err("it is too deeply nested".to_owned()))
        })
    }
}
