import puppeteer from "puppeteer-core";
import { findProgram } from "../support/programs.js";

// Puppeteer's profile switches off most of what calls home. With no names to look up, the rest cannot either.
const QUIET = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.proxy.type": 0,
  "dom.push.connection.enabled": false,
};

/** Playwright drives only its own build of Firefox. */
export async function startFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
    extraPrefsFirefox: QUIET,
    timeout: 0,
  });
  const [page] = await browser.pages();
  return {
    goto: (url) => page.goto(url),
    click: (xpath) => page.click(`xpath/${xpath}`),
    type: (text) => page.keyboard.type(text),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}
