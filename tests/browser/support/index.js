// All that a browser test needs:
//
//     const browser = await launch();
//     after(() => browser.close());
//
//     const site = new Site({ "content/kiln.md": "# Kiln" }).build();
//     const host = await serve(site.out, { base: "/sub/" });
//     const page = await visit(browser, host.url);
//     const answer = await callTool(page, "search_site", { query: "kiln" });

export { callTool, launch, listTools, toolNames, visit } from "./chromium.js";
export { serve } from "./host.js";
export { findProgram, repository, toolmatterBinary } from "./programs.js";
export { exampleSite, html, Site } from "./site.js";
