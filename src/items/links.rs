//! Makes one item of each document, address and profile that the site links to.

use foldhash::HashMap;

use super::link_kinds::{self, Target};
use super::{Site, host, item};
use crate::choose::{Item, Public, withholds_file};
use crate::conventions::is_document;
use crate::fields::Value;
use crate::html::Composer;
use crate::html::items::{LabelledLink, LinkPlace, labelled_links};
use crate::parallel;
use crate::paths::split_name;

/// The last names of the pages whose content says how to reach the owner.
const CONTACT_PAGES: &str = "contact contacts contact-me contact-us contactme about about-me aboutme kontakt contacto contato contatti impressum";
/// A site's frame differs between kinds of page. This many pages are taken to show all of it.
const SAMPLED_PAGES: usize = 8;

/// A target is found by no more kinds and labels than this.
const MOST_LABELS: usize = 12;
const EMPTY_LABELS: [&str; 7] = ["here", "click here", "this", "link", "download", "hier", "ici"];

/// A menu with more outside links than this lists resources. Only known profiles count in it.
const MOST_PROFILES: usize = 6;

pub struct PageLinks<'s, 'a> {
    pub page: &'s Public<'a>,
    pub links: Vec<LabelledLink>,
}

fn is_about_owner(page: &Public) -> bool {
    let (folder, name) = split_name(page.key());
    let is_home = folder.is_empty() && (name.is_empty() || crate::conventions::is_language(name));
    is_home
        || (folder.matches('/').count() < 2
            && CONTACT_PAGES.split(' ').any(|it| it.eq_ignore_ascii_case(name)))
}

/// All links of the home page, which comes first, of the contact pages and of a few others.
pub fn survey<'s, 'a>(site: &Site<'s, 'a>) -> Vec<PageLinks<'s, 'a>> {
    let pages = &site.choice.public;
    let step = pages.len().div_ceil(SAMPLED_PAGES).max(1);
    let is_read = |(at, page): &(usize, &Public)| at % step == 0 || is_about_owner(page);
    let read = |(_, page): (usize, &'s Public<'a>)| PageLinks {
        page,
        links: labelled_links(&page.page.html(), site.selectors),
    };
    parallel::map(pages.iter().enumerate().filter(is_read), read)
}

/// One target, with the first page and the first label that it is met with.
struct Linked<'s, 'a> {
    target: Target,
    host: &'s Public<'a>,
    label: String,
    /// The title of the item that the link stands in.
    section: String,
    also_on: Vec<String>,
}

#[derive(Default)]
struct Gathered<'s, 'a> {
    all: Vec<Linked<'s, 'a>>,
    by_url: HashMap<String, usize>,
}

impl<'s, 'a> Gathered<'s, 'a> {
    fn add(
        &mut self,
        target: Target,
        host: &'s Public<'a>,
        label: &str,
        section: &str,
        is_in_content: bool,
    ) {
        let address = target.url.replace("://www.", "://").replace("http:", "https:");
        let address = address.trim_end_matches('/');
        let key =
            if address.starts_with('/') { address.to_owned() } else { address.to_lowercase() };
        let at = *self.by_url.entry(key).or_insert(self.all.len());
        let (label, section) = (label.to_owned(), section.to_owned());
        let Some(known) = self.all.get_mut(at) else {
            return self.all.push(Linked { target, host, label, section, also_on: Vec::new() });
        };
        // Another link may call it something else.
        let words = target.kinds.into_iter().chain((known.label != label).then(|| label.clone()));
        let new = Vec::from_iter(words.filter(|it| !known.target.kinds.contains(it)));
        known
            .target
            .kinds
            .extend(new.into_iter().take(MOST_LABELS.saturating_sub(known.target.kinds.len())));
        if known.label.is_empty() {
            known.label = label;
        }
        known.also_on.extend(is_in_content.then(|| host.key().to_owned()));
    }
}

/// A link within one of the `items` belongs to that, and is no profile of the site's.
pub fn items<'s, 'a>(
    site: &Site<'s, 'a>,
    surveyed: &[PageLinks<'s, 'a>],
    items: &[Public],
) -> Vec<Public<'a>> {
    let on_page = host::by_page(items);
    let holder = |page: &Public, node: usize| {
        let holds = |it: &&&Public| it.item.as_ref().is_some_and(|item| item.nodes.contains(&node));
        Some(&on_page.get(page.page.file())?.iter().find(holds)?.details.title)
    };
    let document = |page: &Public, link: &str, label: &str| {
        let file = is_document(link)
            .then(|| site.directory.file(page.page, link, |it| site.files.contains_key(it)))??;
        (!withholds_file(site.config, site.host, &file)).then(|| link_kinds::document(&file, label))
    };

    let mut gathered = Gathered::default();
    for &PageLinks { page, ref links } in surveyed {
        let leaves = |link: &&LabelledLink| {
            link.target.contains("://") && !site.directory.is_own_host(&link.target)
        };
        let in_menu = links
            .iter()
            .filter(|it| it.place == LinkPlace::Menu && !it.is_icon)
            .filter(leaves)
            .count();
        for link in links {
            let is_resource =
                link.place == LinkPlace::Menu && !link.is_icon && in_menu > MOST_PROFILES;
            let is_in_content = link.place == LinkPlace::Content;
            if is_in_content && host::has_secret(page, &(link.node..link.node + 1)) {
                continue;
            }
            let is_owners = is_about_owner(page) && !is_resource;
            let contact = link_kinds::contact(link, is_owners, &page.details).filter(|it| {
                !site.directory.is_own_host(&it.url)
                    && (!it.url.starts_with("http") || holder(page, link.node).is_none())
            });
            let in_frame =
                (!is_in_content).then(|| document(page, &link.target, &link.label)).flatten();
            if let Some(target) = in_frame.or(contact) {
                gathered.add(target, page, &link.label, "", is_in_content);
            }
        }
    }
    for page in site.choice.public.iter().filter(|_| !site.files.is_empty()) {
        let text = &page.text;
        for (block, link) in
            text.blocks().iter().flat_map(|it| text.links(it).map(move |link| (it, link)))
        {
            if !is_document(link.target) {
                continue;
            }
            let label = text.plain(link.label);
            let section = holder(page, block.node()).map_or_default(String::as_str);
            if let Some(target) = document(page, link.target, &label) {
                gathered.add(target, page, &label, section, true);
            }
        }
    }
    // A label such as "PDF" or "here" does not tell which document it is.
    let mut counts: HashMap<String, usize> = HashMap::default();
    gathered.all.iter().for_each(|it| *counts.entry(it.label.to_lowercase()).or_default() += 1);
    for Linked { label, target, .. } in gathered.all.iter_mut().filter(|it| !it.label.is_empty()) {
        let plain = label.to_lowercase();
        if EMPTY_LABELS.contains(&&*plain) {
            label.clear();
        } else if counts[&plain] > 1 {
            *label = format!("{label} ({})", target.shown);
        }
    }
    gathered.all.into_iter().map(to_item).collect()
}

fn to_item<'a>(Linked { target, host, label, section, also_on }: Linked<'_, 'a>) -> Public<'a> {
    let Target { url, name, shown, kinds } = target;
    let title = if label.is_empty() { name } else { label };
    let mut composer = Composer::default();
    // A document's own path holds from any page, wherever the site is served.
    composer
        .link(&shown, &if url.starts_with('/') { relative(&host.path, &url) } else { url.clone() });
    let mut item = Item { section, also_on, labels: kinds, ..Item::default() };
    item.fields.set("description", Value::Text(shown));
    Public { unsearched: vec![0], ..item::new(host, title, url, composer.finish(), item) }
}

fn relative(page: &str, path: &str) -> String {
    "../".repeat(page.matches('/').count().saturating_sub(1)) + &path[1..]
}
