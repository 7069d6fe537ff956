// Debian's Firefox, over WebDriver BiDi. Playwright drives only a Firefox of its own making.

import { launch } from "puppeteer-core";
import { findProgram } from "./programs.js";

export function launchFirefox() {
  return launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? findProgram("firefox-esr", "firefox"),
    // Without names and proxies, it reaches only the tests' own hosts.
    extraPrefsFirefox: { "network.dns.disabled": true, "network.proxy.type": 0 },
  });
}
