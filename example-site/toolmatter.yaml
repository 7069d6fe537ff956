title: Ilka Marwede
description: Search, retrieval and automation for teams with more documents than time.
author: Ilka Marwede
base_url: https://example.org/
language: en
menu:
  - { title: Projects, url: /projects/ }
  - { title: Blog, url: /blog/ }
  - { title: Glossary, url: /glossary/ }
  - { title: Talks, url: /talks/ }
  - { title: About, url: /about/ }
  - { title: Contact, url: /contact/ }
links:
  - { title: Email, url: "mailto:ilka@example.org" }
  - { title: CV, url: /cv.pdf }
footer: An example site for toolmatter. Ilka Marwede, her clients and all figures are fictional.
languages:
  de:
    description: Suche und Automatisierung für Teams mit mehr Dokumenten als Zeit.
    menu:
      - { title: Projekte, url: /projekte/ }
      - { title: Über mich, url: /ueber-mich/ }
    links:
      - { title: E-Mail, url: "mailto:ilka@example.org" }
    footer: Eine Beispielseite für toolmatter. Ilka Marwede, ihre Kunden und alle Zahlen sind erfunden.

documents: [/cv.pdf]

# Tools for the whole site. The others are declared by the pages that they belong to.
webmcp:
  - name: search_site
    title: Search the site
    description: Searches every page of Ilka Marwede's site, including the blog and the glossary.
    examples:
      - input: { query: How large should a chunk be? }
        expect: /blog/chunk-by-heading/
      - input: { query: Does she have a CV? }
        expect: /cv.pdf
  - name: read_page
    title: Read a page
    kind: read
    description: Reads one page of this site as Markdown, whole or one section of it.
    examples:
      - input: { page: /projects/tide-gauge-pipeline/, section: Results }
        expect: /projects/tide-gauge-pipeline/
