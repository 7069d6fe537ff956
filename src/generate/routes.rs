//! Who has each path of the output. The owner's pages and files come first, and what we make
//! gives way to them.

use foldhash::{HashMap, HashSet};

use super::assets::Asset;
use super::page::{PageId, PlannedPage};
use crate::Diagnostic;
use crate::address::{Address, TOOLS_FOLDER, Unusable};
use crate::diagnostic::Place;
use crate::fields::Value;
use crate::paths::{folded, folders_of, split_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Page(PageId),
    /// A position in the list of assets.
    Asset(usize),
    /// A feed, a redirect, a later page of a listing or a file of the theme.
    Generator,
}

/// Paths are compared as the file systems of macOS and Windows compare them.
#[derive(Default)]
pub struct Routes {
    /// Each file, with its path as it is spelt.
    files: HashMap<String, (String, Owner)>,
    /// Each folder, and the first owner of something in it.
    folders: HashMap<String, Owner>,
}

/// An old address, and the page that it leads to.
pub struct Redirect {
    pub from: Address,
    pub to: PageId,
}

impl Routes {
    pub fn new(pages: &[PlannedPage], assets: &[Asset], diagnostics: &mut Vec<Diagnostic>) -> Self {
        let mut routes = Self::default();
        let place = |owner| match owner {
            Owner::Page(id) => pages[id].place_of(address_key(&pages[id])),
            Owner::Asset(id) => Place::file(&assets[id].input.file),
            Owner::Generator => unreachable!("only the owner's files have been claimed"),
        };
        let of_pages = pages.iter().enumerate().map(|(id, page)| (&page.address, Owner::Page(id)));
        let of_assets = assets.iter().enumerate().map(|(id, it)| (&it.address, Owner::Asset(id)));
        for (address, owner) in of_pages.chain(of_assets) {
            let path = address.as_str();
            if path.starts_with(TOOLS_FOLDER) {
                let error = Diagnostic::error(format!("/{path} lies in the folder of the tools"));
                let help =
                    format!("/{TOOLS_FOLDER} holds the scripts and the index; choose another name");
                diagnostics.push(error.at(place(owner)).help(help));
            } else if let Err(first) = routes.claim(address, owner) {
                let help = "rename one of them, or give a page another `slug` or `permalink`";
                let error = Diagnostic::error(format!("two sources would be published at /{path}"));
                diagnostics.push(error.at(place(owner)).at(place(first)).help(help));
            }
        }
        routes
    }

    /// Gives `address` to `owner`, or names who stands in the way.
    pub fn claim(&mut self, address: &Address, owner: Owner) -> Result<(), Owner> {
        let file = address.file();
        if let Some(first) = self.obstacle(&file) {
            return Err(first);
        }
        let key = folded(&file);
        for folder in folders_of(&key) {
            if self.folders.contains_key(folder) {
                break;
            }
            self.folders.insert(folder.to_owned(), owner);
        }
        self.files.insert(key, (file, owner));
        Ok(())
    }

    /// Who has `file`, a folder of its name, or a file where it needs a folder.
    pub fn obstacle(&self, file: &str) -> Option<Owner> {
        let key = folded(file);
        let in_the_way = folders_of(&key).chain([&*key]).find_map(|path| self.files.get(path));
        in_the_way.map(|(_, owner)| owner).or_else(|| self.folders.get(&key)).copied()
    }

    pub fn is_free(&self, address: &Address) -> bool {
        self.obstacle(&address.file()).is_none()
    }

    /// Takes `address` for a file of ours, if it is free.
    pub fn reserve(&mut self, address: &Address) -> bool {
        self.claim(address, Owner::Generator).is_ok()
    }

    /// Adds a page that we make, unless its address is taken. Gives the page at that address.
    pub fn add(&mut self, page: PlannedPage, pages: &mut Vec<PlannedPage>) -> Option<PageId> {
        match self.claim(&page.address, Owner::Page(pages.len())) {
            Ok(()) => {
                pages.push(page);
                Some(pages.len() - 1)
            }
            Err(Owner::Page(id)) => Some(id),
            Err(_) => None,
        }
    }

    pub fn owner(&self, file: &str) -> Option<Owner> {
        self.files.get(&folded(file)).filter(|(spelt, _)| spelt == file).map(|(_, owner)| *owner)
    }

    /// Claims every page's `aliases`.
    pub fn redirects(
        &mut self,
        pages: &[PlannedPage],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Vec<Redirect> {
        let mut redirects = Vec::new();
        for (to, page) in pages.iter().enumerate() {
            let mut own = HashSet::from_iter([page.address.file()]);
            // As in Hugo, `old` is a neighbour of the page.
            let (folder, _) = split_name(page.address.as_str().trim_end_matches('/'));
            for alias in aliases(page) {
                let problem = match Address::parse(alias, folder) {
                    Ok(from) if !own.insert(from.file()) => continue,
                    Ok(from) if !from.as_str().starts_with(TOOLS_FOLDER) && self.reserve(&from) => {
                        redirects.push(Redirect { from, to });
                        continue;
                    }
                    Ok(_) => Diagnostic::warning(format!("the alias `{alias}` is taken"))
                        .help("what is already at that address stays; remove the alias"),
                    Err(cause) => unusable_alias(alias, cause),
                };
                diagnostics.push(problem.at(page.place_of("aliases")));
            }
        }
        redirects
    }
}

fn aliases(page: &PlannedPage) -> impl Iterator<Item = &str> {
    let values = page.field("aliases").map_or_default(Value::items);
    values.iter().filter_map(Value::as_text).filter(|alias| !alias.trim().is_empty())
}

fn unusable_alias(alias: &str, cause: Unusable) -> Diagnostic {
    let message = format!("the alias `{alias}` {}", cause.reason());
    let report =
        if cause == Unusable::LeavesSite { Diagnostic::error } else { Diagnostic::warning };
    report(message).help("list each old address as a plain path, such as /old/kiln/")
}

/// The front-matter key that gave the page its address, if one did.
fn address_key(page: &PlannedPage) -> &'static str {
    if page.text_of("permalink").is_some() { "permalink" } else { "slug" }
}
