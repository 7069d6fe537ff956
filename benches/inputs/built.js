// Sites that other generators built, with queries as people and agents would put them.

import { smallBlog, wholeBlog } from "./blog.js";

const BLOG_QUERIES = {
  keywords: [
    "async closures",
    "borrow checker",
    "cargo",
    "security advisory",
    "const generics",
    "webassembly target",
  ],
  questions: [
    "When were generic associated types stabilized?",
    "How do I migrate my project to the 2021 edition?",
    "Which release made the sparse registry protocol the default?",
    "What did the survey say about compile times?",
    "Is there a vulnerability in the standard library on Windows?",
    "Who is on the leadership council?",
  ],
};

const PYTHON_QUERIES = {
  keywords: [
    "asyncio gather",
    "dataclass",
    "regular expression",
    "context manager",
    "sqlite transaction",
    "pathlib glob",
  ],
  questions: [
    "How do I read a CSV file into a dictionary?",
    "What is the difference between a list and a tuple?",
    "How can I run a subprocess and capture its output?",
    "Which module parses command line arguments?",
    "How do I format a date as an ISO string?",
    "Why are default values shared between calls?",
  ],
};

export const EXAMPLE_QUERIES = {
  keywords: ["retrieval", "tide gauge", "glossary", "invoice automation"],
  questions: ["How large should a chunk be?", "Does she have a CV?", "Which talks has she given?"],
  "typos and misses": ["retreival", "ertrieval", "Kubernetes", "Has she used Terraform?"],
};

/** @param {import("../support/bench.js").Bench} bench */
export function builtSites(bench) {
  const [whole, small] = [wholeBlog(bench), smallBlog(bench)];
  return bench.chosen([
    { name: whole.name, folder: whole.builtByHugo, queries: BLOG_QUERIES },
    {
      name: "python3.11-doc",
      folder: () => "/usr/share/doc/python3.11/html",
      queries: PYTHON_QUERIES,
    },
    { name: small.name, folder: small.builtByHugo, queries: {} },
  ]);
}
