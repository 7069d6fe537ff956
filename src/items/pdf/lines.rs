//! Puts spaces and line breaks between a page's characters, by where they are drawn.
//!
//! The library's own writer parts words only where the pen moves right or down. Design tools draw
//! each box of text from its own origin, so it joins the end of one to the start of the next.

use pdf_extract::{MediaBox, OutputDev, OutputError, Transform};

/// These distances are in font sizes.
const WORD_GAP: f64 = 0.12;
const LINE_STEP: f64 = 0.5;
const PARAGRAPH_STEP: f64 = 1.7;
/// An accent steps back over its letter, but no further.
const STEP_BACK: f64 = 1.0;

/// Taken for a letter or digit whose font does not give its width.
const USUAL_WIDTH: f64 = 0.6;

#[derive(Default)]
pub struct Lines {
    pub text: String,
    /// Where the last character ends, and its size.
    pen: Option<(f64, f64, f64)>,
}

type Outcome = Result<(), OutputError>;

impl OutputDev for Lines {
    fn output_character(
        &mut self,
        at: &Transform,
        width: f64,
        spacing: f64,
        font_size: f64,
        character: &str,
    ) -> Outcome {
        let scale = at.m11.hypot(at.m12);
        let (size, (right, up)) = ((font_size * scale).abs(), (at.m11 / scale, at.m12 / scale));
        if let Some((x, y, last_size)) = self.pen {
            let (across, upwards) = (at.m31 - x, at.m32 - y);
            let along = (across * right + upwards * up) / size.max(last_size);
            let aside = (upwards * right - across * up).abs() / size.max(last_size);
            self.text.push_str(match () {
                () if aside > PARAGRAPH_STEP => "\n\n",
                () if aside > LINE_STEP || along < -STEP_BACK => "\n",
                // A raised footnote mark would join the number before it.
                () if along > WORD_GAP || aside > 2.0 * WORD_GAP => " ",
                () => "",
            });
        }
        self.text.push_str(character);
        // Wide spacing between letters is a heading's style, unless it is as wide as a word's gap.
        let width = if width == 0.0 && character.contains(char::is_alphanumeric) {
            USUAL_WIDTH
        } else {
            width
        };
        let advance = width * size + (spacing * scale).min(size * 2.0 * WORD_GAP);
        self.pen = Some((at.m31 + advance * right, at.m32 + advance * up, size));
        Ok(())
    }

    fn begin_page(&mut self, _: u32, _: &MediaBox, _: Option<(f64, f64, f64, f64)>) -> Outcome {
        Ok(())
    }

    fn end_page(&mut self) -> Outcome {
        Ok(())
    }

    fn begin_word(&mut self) -> Outcome {
        Ok(())
    }

    fn end_word(&mut self) -> Outcome {
        Ok(())
    }

    fn end_line(&mut self) -> Outcome {
        Ok(())
    }
}
