// Exits with 0 if the Chromium at hand has WebMCP, so that an old one gives one clear message.

import { launch, visit } from "./chromium.js";
import { serve } from "./host.js";
import { html, Site } from "./site.js";

const host = await serve(new Site({ "public/index.html": html("Probe") }).out);
const browser = await launch();
const page = await visit(browser, host.url);
process.exitCode = (await page.evaluate(() => "modelContext" in document)) ? 0 : 1;
await browser.close();
