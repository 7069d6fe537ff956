//! The items that nobody declared: which pages may have any, and which blocks are no items after all.

use foldhash::{HashMap, HashSet};

use super::links::PageLinks;
use super::{Site, host};
use crate::choose::{Public, has_listing_address};
use crate::conventions::is_language;
use crate::fields::Fields;
use crate::html::items::{self, Extract, LinkPlace, Standing};
use crate::html::{Block, BlockKind, Link};
use crate::parallel;
use crate::paths::split_name;
use crate::words::letters;

/// A folder with this many pages holds posts or chapters, and a menu with as many is a manual's.
const MANY_PAGES: usize = 16;
const ARTICLE_FOLDERS: [&str; 8] =
    ["blog", "posts", "post", "articles", "writing", "docs", "guide", "guides"];
/// Two items and a title.
const LEAST_BLOCKS: usize = 3;

/// Pages that have `declared` items keep those, and get only such others as lie apart from them.
pub fn find<'a>(site: &Site<'_, 'a>, links: &[PageLinks], declared: &[Public]) -> Vec<Public<'a>> {
    let map = SiteMap::new(site, links);
    let mut taken: HashMap<&str, Vec<_>> = HashMap::default();
    for (public, item) in declared.iter().filter_map(|it| Some((it, it.item.as_ref()?))) {
        taken.entry(public.page.file()).or_default().push(&item.nodes);
    }
    let on_page = |page: &Public<'a>| {
        let Some(standing) = map.standing(page) else { return Vec::new() };
        let mut extracts = items::find(&page.page.html(), site.selectors, standing);
        let taken = taken.get(page.page.file()).map_or(&[][..], Vec::as_slice);
        extracts.retain(|it| {
            let overlaps =
                taken.iter().any(|nodes| nodes.start < it.nodes.end && it.nodes.start < nodes.end);
            !overlaps && is_own(site, page, it)
        });
        host::items(page, extracts.into_iter().map(|it| (it, Fields::default())).collect())
    };
    let mut found = parallel::flat_map(&site.choice.public, on_page);
    mark_repeats(&mut found);
    found
}

/// A home page often repeats some cards of another page. The fullest copy stands for all.
fn mark_repeats(found: &mut [Public]) {
    let texts = parallel::map(&*found, |it| it.text.all_letters());
    let mut by_title: HashMap<String, Vec<usize>> = HashMap::default();
    (0..found.len())
        .for_each(|at| by_title.entry(letters(&found[at].details.title)).or_default().push(at));
    for alike in by_title.values() {
        let Some(&fullest) = alike.iter().max_by_key(|&&at| texts[at].len()) else { continue };
        for &at in alike.iter().filter(|&&at| texts[fullest].contains(&texts[at])) {
            let (page, labels) =
                (found[at].page, found[at].item.as_ref().map(|it| it.labels.clone()));
            if std::ptr::eq(page, found[fullest].page) {
                continue;
            }
            found[at].item.iter_mut().for_each(|copy| copy.is_double = true);
            if let Some(item) = &mut found[fullest].item {
                item.also_on.push(page.key.clone());
                item.labels.extend(Vec::from_iter(
                    labels.into_iter().flatten().filter(|it| !item.labels.contains(it)),
                ));
            }
        }
    }
}

/// False for what the page lost as a teaser or as the site's frame, and for a teaser that it kept.
fn is_own(site: &Site, page: &Public, extract: &Extract) -> bool {
    let (text, title) = (&page.text, letters(&extract.title));
    let blocks = text.blocks_in(&extract.nodes);
    // An item may start within a line.
    let blocks = blocks.start.saturating_sub(1)..blocks.end;
    let blocks = blocks.filter(|block| page.unsearched.binary_search(block).is_err());
    let kept: String = blocks.map(|block| text.letters(text.blocks()[block].range())).collect();
    let mut links = extract.text.blocks().iter().flat_map(|block| extract.text.links(block));
    // A card under the title of the page that it links to is a teaser, even if agents lack that page.
    let announces = |link: Link| match site.linked_page(page, link.target) {
        Some(other) => other.key() != page.key() && letters(&other.details.title) == title,
        None => site
            .directory
            .target(page.page, link.target)
            .is_some_and(|at| site.directory.pages[at].titles().any(|it| letters(it) == title)),
    };
    kept.contains(&title) && !host::has_secret(page, &extract.nodes) && !links.any(announces)
}

struct SiteMap<'s> {
    /// How many pages each folder has, undated and dated.
    counts: HashMap<(&'s str, bool), usize>,
    /// The pages that the home page's menu leads to, if they are few.
    in_menu: HashSet<&'s str>,
    is_manual: bool,
}

impl<'s> SiteMap<'s> {
    fn new(site: &Site<'s, '_>, links: &[PageLinks]) -> Self {
        let pages = &site.choice.public;
        let mut counts = HashMap::default();
        pages.iter().for_each(|page| *counts.entry(kind(page)).or_default() += 1);
        let in_menu = |PageLinks { page, links }: &PageLinks| {
            let menu = links.iter().filter(|link| link.place != LinkPlace::Content);
            menu.filter_map(|link| Some(site.linked_page(page, &link.target)?.key())).collect()
        };
        let in_menu: Option<HashSet<&str>> = links.first().map(in_menu);
        let chapters =
            pages.iter().filter(|page| page.details.date.is_none() && has_code(page)).count();
        let posts = pages.iter().filter(|page| page.details.date.is_some()).count();
        let is_manual =
            chapters * 2 >= MANY_PAGES && chapters * 5 > pages.len() && chapters > posts;
        Self {
            counts,
            in_menu: in_menu.filter(|it| it.len() < MANY_PAGES).unwrap_or_default(),
            is_manual,
        }
    }

    fn standing(&self, page: &Public) -> Option<Standing> {
        let mut names = page.key().split('/').filter(|name| !name.is_empty()).peekable();
        names.next_if(|name| is_language(name));
        let depth = names.count();
        let is_article =
            depth > 1 && page.key().split('/').any(|name| ARTICLE_FOLDERS.contains(&name));
        let is_listing = has_listing_address(page.key()) || page.key().ends_with("/sitemap");
        if is_article || is_listing || page.text.blocks().len() < LEAST_BLOCKS {
            return None;
        }
        let is_in_menu = self.in_menu.contains(page.key());
        let signs_of_post =
            [page.details.date.is_some(), depth > 1, self.counts[&kind(page)] >= MANY_PAGES];
        match (depth, self.is_manual, signs_of_post.iter().filter(|&&it| it).count()) {
            (0, false, _) => Some(Standing::Home),
            (1.., true, _) => {
                (depth == 1 && is_in_menu && !has_code(page)).then_some(Standing::Main)
            }
            (_, false, signs) if signs == 0 || is_in_menu => Some(Standing::Main),
            (0..=2, _, 0 | 1) if !has_code(page) => Some(Standing::Doubtful),
            _ => None,
        }
    }
}

/// Its folder, and whether it is dated.
fn kind<'p>(page: &'p Public) -> (&'p str, bool) {
    (split_name(page.key()).0, page.details.date.is_some())
}

/// Whether it has a block of code. A BibTeX entry is none, since it marks a paper and no chapter.
fn has_code(page: &Public) -> bool {
    let is_code = |block: &Block| {
        let first_line = || page.text.source()[block.range()].trim_start().lines().nth(1);
        block.kind == BlockKind::Code
            && !first_line()
                .is_some_and(|line| line.trim_start().starts_with('@') && line.contains('{'))
    };
    page.text.blocks().iter().any(is_code)
}
