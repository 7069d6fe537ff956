//! Measures pictures, so that a page keeps room for them while they load.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use lol_html::html_content::Element;
use lol_html::{RewriteStrSettings, element, rewrite_str};

use crate::fields::read_at_most;
use crate::paths::has_extension;

/// How much of a drawing is read. Its size and its styles come first.
const DRAWING_BYTES: usize = 32 << 10;

#[derive(Clone, Copy, Default)]
pub struct Picture {
    /// Its width and its height, as a browser shows it.
    pub size: Option<(usize, usize)>,
    /// Whether it has colours of its own for a dark page.
    pub adapts: bool,
}

impl Picture {
    /// Nothing is known of a file that is no picture.
    pub fn read(file: &Path) -> Self {
        if has_extension(&file.to_string_lossy(), &["svg"]) {
            return drawing(file).unwrap_or_default();
        }
        let size = imagesize::size(file).ok().map(|size| match is_on_its_side(file) {
            Some(true) => (size.height, size.width),
            _ => (size.width, size.height),
        });
        Self { size, adapts: false }
    }

    /// The attributes that its `img` gets in a page's text.
    pub fn attributes(self) -> impl Iterator<Item = (&'static str, String)> {
        let size = self.size.into_iter().flat_map(|(x, y)| [("width", x), ("height", y)]);
        (size.map(|(name, pixels)| (name, pixels.to_string())))
            .chain([("loading", "lazy".to_owned())])
            .chain(self.adapts.then(|| ("data-adapts", String::new())))
    }
}

/// A phone stores an upright photo on its side, and notes that in the JPEG's Exif data.
fn is_on_its_side(file: &Path) -> Option<bool> {
    let data = exif::get_exif_attr_from_jpeg(&mut BufReader::new(File::open(file).ok()?)).ok()?;
    let (fields, _) = exif::parse_exif(&data).ok()?;
    let orientation = fields.iter().find(|field| field.tag == exif::Tag::Orientation)?;
    Some(orientation.value.get_uint(0)? >= 5)
}

fn drawing(file: &Path) -> Option<Picture> {
    let bytes = read_at_most(file, DRAWING_BYTES).ok()?;
    let (svg, mut outermost) = (String::from_utf8_lossy(&bytes), None);
    let handler = element!("svg", |element: &mut Element| {
        outermost.get_or_insert_with(|| drawn_size(element));
        Ok(())
    });
    rewrite_str(&svg, RewriteStrSettings::new().append_element_content_handler(handler)).ok()?;
    let adapts = svg.contains("prefers-color-scheme");
    Some(Picture { size: outermost.flatten(), adapts })
}

fn drawn_size(svg: &Element) -> Option<(usize, usize)> {
    let pixels = |text: &str| {
        let units = [("px", 1.0), ("pt", 96.0 / 72.0), ("mm", 96.0 / 25.4), ("", 1.0)];
        let length = |(unit, pixels)| Some(text.strip_suffix(unit)?.parse::<f64>().ok()? * pixels);
        units.into_iter().find_map(length).filter(|it| *it >= 1.0).map(|it| it.round() as usize)
    };
    let stated = |name| pixels(&svg.get_attribute(name)?);
    stated("width").zip(stated("height")).or_else(|| {
        let view = svg.get_attribute("viewbox")?;
        let mut numbers = view.split([' ', ',']).filter(|it| !it.is_empty()).skip(2).map(pixels);
        let (width, height) = (numbers.next()??, numbers.next()??);
        Some(stated("width").map_or((width, height), |x| (x, x.saturating_mul(height) / width)))
    })
}
