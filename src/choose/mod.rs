//! Decides which pages agents see, under which titles, and with how much of their text.
//!
//! 1. `withholding` judges each page alone, and `copies` and `unlisted` among the others.
//! 2. `mentions` finds where one page presents another. `teasers` drops what stands on a public
//!    page, `secrets` what belongs to a withheld one, and `frame` what the theme repeats.
//! 3. `listings` leaves out the pages of which nothing is then left, and `reading` gives the
//!    others their teasers back, to be read but not searched.

mod catalogue;
mod copies;
mod details;
mod fate;
mod frame;
mod listing_address;
mod listings;
mod mentions;
mod public;
mod reading;
mod reason;
mod secret_links;
mod secrets;
mod spelling;
mod teasers;
mod trimming;
mod unlisted;
mod withholding;
mod wording;

use crate::Diagnostic;
use crate::built::host::Host;
use crate::built::{Directory, Sitemap};
use crate::html::{Text, WithheldBy};
use crate::parallel;
use crate::source::Config;
use catalogue::Catalogue;
pub use details::Details;
use fate::Fate;
pub use listing_address::has_listing_address;
use listings::Listings;
pub use public::{Item, Public};
pub use reason::Omission;
use reason::{Reason, Reasons};
use spelling::Spellings;
pub use withholding::withholds_file;

/// What agents get of a site, and why they do not get the rest.
pub struct Choice<'a> {
    pub public: Vec<Public<'a>>,
    /// The pages that are left out only because they list others. They may have declared items.
    pub listings: Vec<Public<'a>>,
    /// For each page, whether its owner hid it.
    pub is_withheld: Vec<bool>,
    pub left_out: Vec<Omission>,
    /// For each page, what its script tag should tell a later run.
    pub marks: Vec<Option<WithheldBy>>,
}

pub fn choose<'a>(
    directory: &Directory<'a>,
    sitemap: &Sitemap,
    host: &Host,
    config: &Config,
    diagnostics: &mut Vec<Diagnostic>,
) -> Choice<'a> {
    let pages = directory.pages;
    let content_is_marked = pages.iter().any(|page| page.document.marks_content);
    let rules = withholding::Rules { config, host, content_is_marked };
    let (mut reasons, marks): (Vec<_>, _) =
        parallel::map(pages, |page| rules.judge(page)).into_iter().unzip();
    let (details, spellings) = parallel::join(
        || details::describe(pages, config),
        || Spellings::survey(directory, sitemap),
    );
    diagnostics.extend(copies::leave_out(directory, &details, &mut reasons));

    // Only trimming shows which pages are indexed, and so whose links count. A page that then
    // turns out to be unlisted has to be taken off the others.
    let mut trimmed = trim(directory, &details, &reasons);
    let unlisted = unlisted::find(directory, sitemap, &trimmed.reasons);
    if !unlisted.is_empty() {
        unlisted.into_iter().for_each(|at| reasons[at] = Some(unlisted::reason(&pages[at])));
        trimmed = trim(directory, &details, &reasons);
    }

    let is_withheld = trimmed.reasons.iter().map(reason::is_withheld).collect();
    let (public, listings, left_out) = (Vec::new(), Vec::new(), trimmed.omissions);
    let mut choice = Choice { public, listings, is_withheld, left_out, marks };
    for (((at, page), details), (text, unsearched)) in
        pages.iter().enumerate().zip(details).zip(trimmed.texts)
    {
        let list = match (&reasons[at], &trimmed.reasons[at]) {
            (None, None) => &mut choice.public,
            (None, Some(_)) => &mut choice.listings,
            _ => continue,
        };
        let is_secret = |(_, fate): &(usize, &Fate)| matches!(fate, Fate::Secret(_) | Fate::Cut(_));
        let secret_blocks = trimmed.fates[at].iter().enumerate().filter(is_secret);
        list.push(Public {
            path: spellings.path(at, page),
            title_block: details.title_block(&text),
            unsearched,
            secret_blocks: secret_blocks.map(|(block, _)| block).collect(),
            has_items: false,
            item: None,
            page,
            details,
            text,
        });
    }
    choice
}

struct Trimmed {
    /// Each with the blocks that are not searched.
    texts: Vec<(Text, Vec<usize>)>,
    fates: Vec<Vec<Fate>>,
    /// With those of the listings.
    reasons: Vec<Option<Reason>>,
    omissions: Vec<Omission>,
}

fn trim(directory: &Directory, details: &[Details], reasons: &Reasons) -> Trimmed {
    let catalogue = &Catalogue::new(directory, details, reasons);
    let fates: Vec<Vec<Fate>> = trimming::judge(catalogue, reasons);
    let each = || fates.iter().enumerate();
    let mut texts: Vec<Text> =
        parallel::map(each(), |(at, fates)| trimming::own_text(catalogue, at, fates));
    trimming::add_moved(catalogue, &fates, &mut texts);
    let listings = Listings::new(catalogue, &texts);
    let reasons: Vec<_> = parallel::map(each(), |(at, fates)| {
        reasons[at].clone().or_else(|| listings.reason(at, fates))
    });
    let omissions = parallel::flat_map(each(), |(at, fates)| match &reasons[at] {
        Some(Reason { text, withheld_as }) => {
            let (file, reason) = (catalogue.page(at).file.clone(), text.to_string());
            vec![Omission { file, block: None, reason, withheld_as: *withheld_as }]
        }
        None => trimming::omissions(catalogue, at, fates).collect(),
    });
    let texts = parallel::map(each().zip(texts), |((at, fates), mut text)| {
        let fates = if reasons[at].is_none() { &fates[..] } else { &[] };
        let unsearched =
            reading::restore_teasers(&catalogue.page(at).document.text, fates, &mut text);
        (text, unsearched)
    });
    Trimmed { omissions, texts, fates, reasons }
}
