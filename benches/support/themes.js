// Where each theme puts a page's content, and what of that is furniture: tables of contents, lists of
// all tags, reading times, links that share or edit the page or scroll to its top, related posts,
// line numbers, and the site's sidebar and footer.

/** @type {Record<string, {selector?: string, furniture?: string}>} */
export const THEMES = {
  PaperMod: {
    furniture: `.toc, .share-buttons, [href*="/intent/tweet"], .post-meta a[rel~=edit],
      :is(.post-meta, .entry-footer) > span:nth-of-type(2)`,
  },
  "al-folio": {
    selector: "[role=main], .post.distill",
    furniture: ".post > article ~ *, .tag-category-list, #table-of-contents, .section-nav, .lineno",
  },
  "Minimal Mistakes": {
    selector: "#main, .page__hero--overlay",
    furniture: `.sidebar [itemtype$=Person], .page__share, .page__related, .page__meta-readtime,
      .header-link, .back-to-top, .lineno`,
  },
  "MkDocs Material": { furniture: ".md-content__button, .md-top, .headerlink, .linenos" },
  VitePress: { selector: "main, .VPHome", furniture: ".lang, .line-numbers-wrapper" },
  Docusaurus: { furniture: ".table-of-contents, .theme-edit-this-page" },
  Starlight: { furniture: ".pagination-links, footer .meta a" },
  "Just the Docs": { furniture: "#markdown-toc, #table-of-contents" },
  Chirpy: { furniture: ".readtime, .share-wrapper" },
  "Hugo Book": { furniture: ".book-footer, .book-copyright" },
};
