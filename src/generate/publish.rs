//! Renders a planned site, and hands each page to the pass.

use std::collections::BTreeSet;

use foldhash::HashSet;

use super::anchors::Anchors;
use super::announce;
use super::assets::Asset;
use super::body::Body;
use super::broken::{self, BrokenLink};
use super::content::Inventory;
use super::languages::Languages;
use super::links::Links;
use super::model::Model;
use super::page::{PageId, PlannedPage};
use super::plan::SitePlan;
use super::render::PageRenderer;
use super::routes::Owner;
use super::settings::Settings;
use super::theme::Theme;
use super::words::Words;
use crate::diagnostic::{Place, counted, sample};
use crate::output::{self, Claim, Files};
use crate::pass::{self, Pass};
use crate::paths::is_html;
use crate::progress::Progress;
use crate::source::{PageMeta, Withheld};
use crate::{Diagnostic, Error, Result, limits, parallel};

pub struct Publisher<'a> {
    pub settings: &'a Settings,
    pub theme: &'a Theme,
    pub plan: &'a SitePlan,
    pub pass: &'a Pass,
    pub progress: &'a Progress,
}

impl Publisher<'_> {
    /// The pages as the pass has read them, and all other files.
    pub fn run(
        &self,
        mut content: Inventory,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<(Vec<pass::Page>, Files)> {
        let Self { settings, theme, plan, progress, .. } = *self;
        progress.expect(2 * content.pages.len());
        // Taken out so that each source is freed as soon as it is rendered.
        let texts: Vec<_> =
            content.pages.iter_mut().map(|page| std::mem::take(&mut page.text)).collect();
        let links = Links::new(&content, &plan.routes, &settings.root);
        let languages = Languages::new(&content.pages, settings, theme, &links, diagnostics);
        let mut bodies = parallel::map(content.pages.iter().zip(texts), |(page, text)| {
            let body = Body::render(page, &text, &links, &languages.of(page).words);
            progress.step();
            body
        });
        diagnostics.extend(template_tags(&bodies));
        diagnostics.extend(bodies.iter_mut().flat_map(|body| body.warnings.drain(..)));

        let image_url = settings.fields.text("image").map(|url| links.resolve(url, None).url);
        let model = Model {
            settings,
            theme,
            pages: &content.pages,
            plan,
            languages: &languages,
            image_url,
        };
        let mut files = generated_files(&model, &bodies);
        let mut pages = self.copy(published_assets(&content, &bodies, &links), &mut files)?;
        pages.extend(self.render(&model, bodies, diagnostics)?);
        // The pass starts on one thread, so another has time for this.
        rayon::spawn(move || drop(content));
        Ok((pages, files))
    }

    /// Adds `assets` to `files`, but for those that are pages, which the pass reads.
    fn copy(&self, assets: Vec<&Asset>, files: &mut Files) -> Result<Vec<pass::Page>> {
        let (pages, others): (Vec<_>, Vec<_>) =
            assets.into_iter().partition(|asset| is_html(asset.address.as_str()));
        for Asset { address, input, .. } in others {
            files.insert(address.file(), output::Content::CopyOf(input.file.clone()), Claim::Ours);
        }
        let read = |Asset { address, input, is_draft, .. }: &Asset| {
            let mut page = self.pass.read_copy(&address.file(), &input.file)?;
            page.meta = is_draft.then(|| PageMeta::withheld(&input.file, Withheld::Draft));
            Ok(page)
        };
        Error::collect(parallel::map(pages, read))
    }

    /// Renders every page, and reports the broken links.
    fn render(
        &self,
        model: &Model,
        mut bodies: Vec<Body>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<Vec<pass::Page>> {
        let mut broken: Vec<_> =
            bodies.iter_mut().flat_map(|it| it.broken_links.drain(..)).collect();
        let anchors = Anchors::new(bodies.iter_mut().flat_map(|it| it.anchor_links.drain(..)));
        let renderer = PageRenderer::new(model, &bodies);
        let rendered = parallel::map(bodies.into_iter().enumerate(), |(id, body)| {
            let rendered = self.render_page(id, &model.pages[id], &body, &renderer, &anchors);
            self.progress.step();
            rendered
        });
        let mut pages = Vec::with_capacity(rendered.len());
        for (listing, broken_anchors) in Error::collect(rendered).map_err(without_repeats)? {
            pages.extend(listing);
            broken.extend(broken_anchors);
        }
        diagnostics.extend(broken::report(broken));
        Ok(pages)
    }

    /// The page with the later pages of its listing, and the broken links into it.
    fn render_page(
        &self,
        id: PageId,
        page: &PlannedPage,
        body: &Body,
        renderer: &PageRenderer,
        anchors: &Anchors,
    ) -> Result<(Vec<pass::Page>, Vec<BrokenLink>)> {
        if body.markdown.html.len() > limits::HTML_BYTES {
            return Err(too_long(page).into());
        }
        let html = renderer.render(id, 1, body)?;
        let broken = anchors.broken(id, &html);
        let read = |number, html, meta| -> Result<_> {
            let mut read = self.pass.read_page(&page.address.numbered(number).file(), html)?;
            read.meta = Some(meta);
            Ok(read)
        };
        let (title, language) = (Some(page.title.clone()), Some(page.language.clone()));
        let first = read(1, html, PageMeta { title, language, ..page.meta.clone() })?;
        let listing = PageMeta { withheld: Some(Withheld::Listing), ..PageMeta::default() };
        let later = parallel::map(2..page.listing_length() + 1, |number| {
            read(number, renderer.render(id, number, body)?, listing.clone())
        });
        Ok((Error::collect([Ok(first)].into_iter().chain(later))?, broken))
    }
}

fn too_long(page: &PlannedPage) -> Diagnostic {
    let limit = limits::HTML_BYTES >> 20;
    Diagnostic::error(format!("this page would be over the limit of {limit} MiB for an HTML file"))
        .at(Place::file(page.file()))
        .help("split it into several pages")
}

/// The feed, the sitemap, the redirects and the theme's files, but for those that the owner has.
fn generated_files(model: &Model, bodies: &[Body]) -> Files {
    let mut files = Files::default();
    let mut add = |file: String, bytes: Vec<u8>| {
        if matches!(model.plan.routes.obstacle(&file), Some(Owner::Generator) | None) {
            files.insert(file, output::Content::Bytes(bytes), Claim::Ours);
        }
    };
    add(announce::FEED.to_owned(), announce::feed(model, bodies).into());
    add(announce::ROBOTS.to_owned(), announce::robots(model).into());
    announce::sitemaps(model).into_iter().for_each(|(file, xml)| add(file, xml.into()));
    for redirect in &model.plan.redirects {
        add(redirect.from.file(), announce::redirect(model, redirect.to).into());
    }
    for (name, bytes) in &model.theme.assets {
        add(Theme::asset_address(name).file(), bytes.to_vec());
    }
    files
}

/// A file in `content/` that a draft links to is published only if a published page does too.
fn published_assets<'a>(content: &'a Inventory, bodies: &[Body], links: &Links) -> Vec<&'a Asset> {
    let has_own_files = content.assets.iter().any(|asset| asset.is_beside_pages);
    let linked = |draft: &PlannedPage| {
        Body::render(draft, &draft.text, links, &Words::default()).linked_assets
    };
    let drafts = content.drafts.iter().filter(|_| has_own_files);
    let of_drafts: HashSet<usize> = HashSet::from_iter(parallel::flat_map(drafts, linked));
    let of_pages: HashSet<usize> =
        bodies.iter().flat_map(|it| &it.linked_assets).copied().collect();
    let is_published = |(id, asset): &(usize, &Asset)| {
        of_pages.contains(id)
            || !(asset.needs_link || (asset.is_beside_pages && of_drafts.contains(id)))
    };
    content.assets.iter().enumerate().filter(is_published).map(|(_, asset)| asset).collect()
}

fn template_tags(bodies: &[Body]) -> Option<Diagnostic> {
    let places: Vec<_> = bodies.iter().filter_map(|body| body.template_tag.as_ref()).collect();
    let (count, files) =
        (counted(places.len(), "page"), sample(places.iter().map(|it| it.file.display())));
    let message = format!("template tags of another generator stay as text in {count}: {files}");
    let help = "replace them with Markdown or HTML; to keep one, put it in `code` or write \\{\\{";
    Some(Diagnostic::warning(message).at((*places.first()?).clone()).help(help))
}

/// A fault in a template is met once for every page that uses it.
fn without_repeats(mut error: Error) -> Error {
    let mut seen = BTreeSet::new();
    error
        .diagnostics
        .retain(|it| seen.insert((it.message.clone(), it.places.first().map(ToString::to_string))));
    error
}
