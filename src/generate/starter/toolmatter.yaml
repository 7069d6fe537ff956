title: My site
description: Projects and notes.
language: en
# Where the site will be served. Canonical links and the sitemap need it.
# base_url: https://example.org/

# Tools for the whole site. A page can declare more in its front matter.
webmcp:
  - name: search_site
    description: Searches every page of this site.
    examples:
      - input: { query: first post }
        expect: /blog/first-post/
  - name: list_pages
    kind: list
    description: Lists the pages of this site, newest first.
  - name: read_page
    kind: read
    description: Reads one page of this site as Markdown.
