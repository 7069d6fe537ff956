//! Decides which pages agents see, under which titles, and with how much of their text.
//!
//! 1. `withholding` judges each page alone, and `copies` and `unlisted` among the others.
//! 2. `mentions` finds where one page presents another. `teasers` drops what stands on a public
//!    page, `secrets` what belongs to a withheld one, and `frame` what the theme repeats.
//! 3. `listings` leaves out the pages of which nothing is then left.

mod catalogue;
mod copies;
mod details;
mod fate;
mod frame;
mod listing_address;
mod listings;
mod mentions;
mod reason;
mod secret_links;
mod secrets;
mod spelling;
mod teasers;
mod trimming;
mod unlisted;
mod withholding;
mod wording;

use rayon::prelude::*;

use crate::Diagnostic;
use crate::built::host::Host;
use crate::built::{Directory, Page, Sitemap};
use crate::html::{Text, WithheldBy};
use crate::source::Config;
use catalogue::Catalogue;
pub use details::Details;
use fate::Fate;
use listings::Listings;
pub use reason::Omission;
use reason::{Reason, Reasons};
use spelling::Spellings;

/// What agents get of a site, and why they do not get the rest.
pub struct Choice<'a> {
    pub public: Vec<Public<'a>>,
    pub left_out: Vec<Omission>,
    /// For each page, what its script tag should tell a later run.
    pub marks: Vec<Option<WithheldBy>>,
}

/// A page that agents see.
pub struct Public<'a> {
    pub page: &'a Page,
    pub details: Details,
    /// The blocks that are the page's own.
    pub text: Text,
    /// Percent-encoded, below the site root.
    pub path: String,
    /// The block of its text that repeats its title.
    pub title_block: Option<usize>,
}

impl Public<'_> {
    pub fn key(&self) -> &str {
        &self.page.key
    }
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
    let (mut reasons, marks): (Vec<_>, _) = pages.par_iter().map(|page| rules.judge(page)).unzip();
    let (details, spellings) =
        rayon::join(|| details::describe(pages, config), || Spellings::survey(directory, sitemap));
    diagnostics.extend(copies::leave_out(directory, &details, &mut reasons));

    // Only trimming shows which pages are indexed, and so whose links count. A page that then
    // turns out to be unlisted has to be taken off the others.
    let mut trimmed = trim(directory, &details, &reasons);
    let unlisted = unlisted::find(directory, sitemap, &trimmed.reasons);
    if !unlisted.is_empty() {
        unlisted.into_iter().for_each(|at| reasons[at] = Some(unlisted::REASON));
        trimmed = trim(directory, &details, &reasons);
    }

    let mut choice = Choice { public: Vec::new(), left_out: trimmed.omissions, marks };
    let chosen = pages.iter().enumerate().zip(details).zip(trimmed.texts).zip(trimmed.reasons);
    for ((((at, page), details), text), _) in chosen.filter(|(_, reason)| reason.is_none()) {
        let (path, title_block) = (spellings.path(at, page), details.title_block(&text));
        choice.public.push(Public { page, details, text, path, title_block });
    }
    choice
}

struct Trimmed {
    texts: Vec<Text>,
    /// With those of the listings.
    reasons: Vec<Option<Reason>>,
    omissions: Vec<Omission>,
}

fn trim(directory: &Directory, details: &[Details], reasons: &Reasons) -> Trimmed {
    let catalogue = &Catalogue::new(directory, details, reasons);
    let fates: Vec<Vec<Fate>> = trimming::judge(catalogue, reasons);
    let each = || fates.par_iter().enumerate();
    let mut texts: Vec<Text> =
        each().map(|(at, fates)| trimming::own_text(catalogue, at, fates)).collect();
    trimming::add_moved(catalogue, &fates, &mut texts);
    let listings = Listings::new(catalogue, &texts);
    let reasons: Vec<_> = each()
        .map(|(at, fates)| reasons[at].clone().or_else(|| listings.reason(at, fates)))
        .collect();
    let omissions = each().flat_map_iter(|(at, fates)| match &reasons[at] {
        Some(Reason { text, withheld_as }) => {
            let (file, reason) = (catalogue.page(at).file.clone(), text.to_string());
            vec![Omission { file, block: None, reason, withheld_as: *withheld_as }]
        }
        None => trimming::omissions(catalogue, at, fates).collect(),
    });
    Trimmed { omissions: omissions.collect(), texts, reasons }
}
