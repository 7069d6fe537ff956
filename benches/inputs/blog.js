// The Rust blog as plain posts: one site that both toolmatter and Hugo can build.

import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { copyInto, writeFiles } from "../support/bench.js";
import { hugo, run } from "../support/programs.js";

/** @typedef {import("../support/bench.js").Bench} Bench */
/** @typedef {{id: string, title: string, date: string, tags: string[], text: string}} Post */

/**
 * The dated posts, oldest first. Their section and team become tags.
 * @param {Bench} bench
 * @returns {Post[]}
 */
export function blogPosts(bench) {
  const content = join(bench.options.data, "sites/rust-blog/content");
  const posts = globSync("**/*.md", { cwd: content }).flatMap(
    (file) => plainPost(readFileSync(join(content, file), "utf8")) ?? [],
  );
  return posts.sort((a, b) => (a.date + a.id < b.date + b.id ? -1 : 1));
}

/**
 * @param {string} source A page for Zola, whose `path` holds its date if it has one.
 * @returns {Post | undefined}
 */
function plainPost(source) {
  const [, head = "", text] = source.match(/^\+\+\+\n(.*?)\n\+\+\+\n(.*)$/s) ?? [];
  const field = (/** @type {string} */ key) =>
    head.match(new RegExp(`^${key} = ["'](.*)["']$`, "m"))?.[1].replaceAll('\\"', '"');
  const address = field("path")?.match(/^(?:(.*)\/)?(\d{4})\/(\d\d)\/(\d\d)\/(.*?)\/?$/);
  if (!address) return undefined;
  const [, section = "announcements", year, month, day, slug] = address;
  const date = `${year}-${month}-${day}`;
  const team = field("team")?.replace(/^the /i, "");
  const tags = [section, ...(team ? [slugOf(team)] : [])];
  return { id: `${slugOf(slug)}-${date}`, title: field("title") ?? slug, date, tags, text };
}

/** @param {string} text */
function slugOf(text) {
  return (
    text
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join("-") ?? ""
  );
}

/**
 * @param {Iterable<Post>} posts
 * @returns {Generator<[string, string]>}
 */
export function* sourcesOf(posts) {
  yield ["toolmatter.yaml", "title: Blog\nbase_url: https://example.org/\n"];
  yield ["content/_index.md", "---\ntitle: Blog\n---\n"];
  yield ["content/posts/_index.md", "---\ntitle: Posts\n---\n"];
  for (const { id, title, date, tags, text } of posts) {
    const head = `title: ${JSON.stringify(title)}\ndate: ${date}\ntags: ${JSON.stringify(tags)}`;
    yield [`content/posts/${id}.md`, `---\n${head}\n---\n${text}`];
  }
}

/**
 * @param {Bench} bench
 * @param {string} name
 * @param {(posts: Post[]) => Post[]} pick
 */
function blog(bench, name, pick) {
  const sources = () =>
    bench.input(name, (folder) => {
      writeFiles(folder, sourcesOf(pick(blogPosts(bench))));
      copyInto(join(import.meta.dirname, "hugo"), folder);
    });
  const builtByHugo = () =>
    bench.input(`${name}-hugo`, (folder) => run(bench.copy(sources()), [...hugo(), "-d", folder]));
  return { name, sources, builtByHugo };
}

/** @param {Bench} bench */
export function wholeBlog(bench) {
  return blog(bench, "rust-blog", (posts) => posts);
}

/**
 * Fifty posts, evenly spread over the years.
 * @param {Bench} bench
 */
export function smallBlog(bench) {
  return blog(bench, "blog-50", (posts) =>
    Array.from({ length: 50 }, (_, number) => posts[Math.floor((number * posts.length) / 50)]),
  );
}
