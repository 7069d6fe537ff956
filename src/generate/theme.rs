//! The built-in theme, and a site's `theme/` laid over it file by file.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use tera::{Context, ErrorKind, Tera};

use super::folders::InputFile;
use super::words::{WordList, Words};
use super::{css, filters};
use crate::address::Address;
use crate::conventions::primary_language;
use crate::diagnostic::Place;
use crate::fields::Document;
use crate::{Diagnostic, Error, Result};

macro_rules! embed {
    ($($name:literal),* $(,)?) => { [$(($name, include_str!(concat!("../../theme/", $name)))),*] };
}

const BUILT_IN: &[(&str, &str)] = &embed![
    "404.html",
    "base.html",
    "cards.html",
    "contact.html",
    "contact.js",
    "glossary.html",
    "home.html",
    "icon.svg",
    "list.html",
    "page.html",
    "parts/components.html",
    "parts/extra-head.html",
    "parts/footer.html",
    "parts/head.html",
    "parts/header.html",
    "parts/intro.html",
    "style.css",
    "tag.html",
    "tags.html",
    "words/de.json",
    "words/en.json",
    "words/it.json",
];

/// A built-in template keeps this prefix, so that its replacement can extend it.
const BUILT_IN_PREFIX: &str = "default/";

pub struct Theme {
    tera: Tera,
    /// The site's own templates by name: the file, and its text.
    own_templates: BTreeMap<String, (PathBuf, String)>,
    layouts: Vec<String>,
    /// By language in lower case.
    words: BTreeMap<String, WordList>,
    /// The files that are published below `/theme/`.
    pub assets: BTreeMap<String, Cow<'static, [u8]>>,
}

impl Theme {
    /// `root` is the base path, which the `url` filter adds.
    pub fn load(own: &[InputFile], root: &str) -> Result<Self> {
        let (own_templates, words, assets) = Default::default();
        let mut theme =
            Self { tera: Tera::new(), own_templates, layouts: Vec::new(), words, assets };
        for (name, text) in BUILT_IN {
            if let Some(language) = language_of(name) {
                theme.words.insert(language, serde_json::from_str(text).unwrap_or_default());
            } else if !is_template(name) {
                theme.assets.insert((*name).to_owned(), text.as_bytes().into());
            }
        }
        Error::collect(own.iter().map(|input| theme.add(input, root)))?;
        theme.compile(root).map_err(|error| theme.diagnostic(&error))?;
        Ok(theme)
    }

    fn add(&mut self, InputFile { path, file }: &InputFile, root: &str) -> Result<()> {
        if let Some(language) = language_of(path) {
            let document = Document::read(file)?;
            let entries = document.fields().0.iter();
            let words =
                entries.filter_map(|(key, it)| Some((key.clone(), it.as_text()?.to_owned())));
            self.words.entry(language).or_default().extend(words);
            return Ok(());
        }
        let bytes = std::fs::read(file).map_err(|cause| Diagnostic::io("read", file, &cause))?;
        if is_template(path) {
            let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
            self.own_templates.insert(path.clone(), (file.clone(), text));
        } else if let Some(sheet) =
            path.ends_with(".css").then(|| str::from_utf8(&bytes).ok()).flatten()
        {
            let mut link = |url: &str| match url.starts_with(root) {
                true => url.to_owned(),
                false => filters::below(root, url),
            };
            self.assets.insert(path.clone(), css::with_links(sheet, &mut link).into_bytes().into());
        } else {
            self.assets.insert(path.clone(), bytes.into());
        }
        Ok(())
    }

    fn compile(&mut self, root: &str) -> tera::TeraResult<()> {
        filters::register(&mut self.tera, root);
        self.tera.set_fallback_prefixes([BUILT_IN_PREFIX])?;
        let built_in = BUILT_IN.iter().copied().filter(|(name, _)| is_template(name));
        let own = self.own_templates.iter().map(|(name, (_, text))| (&**name, &**text));
        let names =
            built_in.clone().chain(own.clone()).map(|(name, _)| name.trim_end_matches(".html"));
        self.layouts =
            names.filter(|it| !it.contains('/') && *it != "base").map(Into::into).collect();
        self.layouts.sort();
        self.layouts.dedup();
        let built_in = built_in.map(|(name, text)| (format!("{BUILT_IN_PREFIX}{name}"), text));
        self.tera.add_raw_templates(built_in.chain(own.map(|(name, text)| (name.to_owned(), text))))
    }

    pub fn layouts(&self) -> impl Iterator<Item = &str> {
        self.layouts.iter().map(String::as_str)
    }

    /// A word that the language lacks is in English.
    pub fn words(&self, language: &str) -> Words {
        let language = language.to_lowercase();
        let mut words = Words::default();
        for name in ["en", primary_language(&language), &language] {
            if let Some(list) = self.words.get(name) {
                words.list.extend(list.clone());
                words.language = name.to_owned();
            }
        }
        if primary_language(&words.language) != primary_language(&language) {
            // An English month would stand out more than plain numbers.
            words.list.insert("date".to_owned(), "{iso}".to_owned());
        }
        words
    }

    pub fn asset_address(name: &str) -> Address {
        Address::of_file(&format!("theme/{name}"))
    }

    pub fn render(&self, layout: &str, context: &Context) -> Result<String> {
        let rendered = self.tera.render(&format!("{layout}.html"), context);
        Ok(rendered.map_err(|error| self.diagnostic(&error))?)
    }

    fn diagnostic(&self, error: &tera::Error) -> Diagnostic {
        let help = "docs/themes.md lists the templates and their variables";
        let (ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report)) = error.kind()
        else {
            return Diagnostic::error(format!("the theme cannot be used: {error}")).help(help);
        };
        let name = report.filename();
        let built_in =
            BUILT_IN.iter().find(|(it, _)| Some(*it) == name.strip_prefix(BUILT_IN_PREFIX));
        let (file, text) = match self.own_templates.get(name) {
            Some((file, text)) => (&**file, &**text),
            None => (Path::new(name), built_in.map_or_default(|(_, text)| *text)),
        };
        let place = Place::span(file, text.into(), report.span().range.clone());
        Diagnostic::error(report.message()).at(place).help(help)
    }
}

fn is_template(name: &str) -> bool {
    name.ends_with(".html")
}

fn language_of(name: &str) -> Option<String> {
    Some(name.strip_circumfix("words/", ".json")?.to_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_language_has_every_word() {
        let theme = Theme::load(&[], "/").unwrap();
        let keys = |language: &str| theme.words[language].keys().collect::<Vec<_>>();
        assert!(keys("en").len() > 30);
        assert_eq!(keys("de"), keys("en"));
        assert_eq!(keys("it"), keys("en"));
    }
}
