import { readdirSync } from "node:fs";
import { expect } from "@playwright/test";
import * as english from "../../site/text/languages/en.ts";

export const TAGS = readdirSync("site/text/languages").map((name) => name.replace(".ts", ""));
export const SMALL_PHONE = { width: 320, height: 568 };

export const catalogueOf = (tag) => import(`../../site/text/languages/${tag}.ts`);

const stringsIn = (value) => (typeof value === "string" ? [value] : Object.values(value).flatMap(stringsIn));

/** All that a person or a screen reader gets from the page, but for clues and what is marked as another language. */
function wordingOn(page) {
  return page.evaluate(() => {
    const found = [document.title];
    const isInterface = (element) => element.closest("[lang]") === document.documentElement;
    for (const element of document.body.querySelectorAll(":not(noscript, .logo, .logo *, .clue, code, textarea)")) {
      found.push(...["aria-label", "placeholder", "title"].map((name) => element.getAttribute(name)));
      if (isInterface(element)) found.push(...[...element.childNodes].map((node) => node.nodeType === 3 && node.data));
    }
    return found.filter(Boolean).map((text) => text.trim());
  });
}

export async function expectNoEnglish(page, catalogue) {
  const sharedWithEnglish = new Set(stringsIn(catalogue));
  const onlyEnglish = new Set(stringsIn(english).filter((text) => !sharedWithEnglish.has(text)));
  const isEnglish = (text) =>
    onlyEnglish.has(text) || /\b(the|you|your|words?|of|and|is|undefined)\b/i.test(text.replace(/Word(?!s)/g, ""));
  expect.soft((await wordingOn(page)).filter(isEnglish)).toEqual([]);
}

/** Nothing sticks out sideways, and no label is wider than its button or broken inside a word. */
export async function expectNoOverflow(page) {
  const faults = await page.evaluate(() => {
    const found = document.documentElement.scrollWidth > innerWidth ? ["the page"] : [];
    for (const control of document.querySelectorAll(".button, .link, .segments > *, .steps li, .tiles dt, .sheet")) {
      if (control.scrollWidth > control.clientWidth + 1) found.push(control.textContent);
      for (const node of [...control.childNodes].filter(({ nodeType }) => nodeType === 3)) {
        for (const { 0: word, index } of node.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}]+/gu)) {
          const range = new Range();
          range.setStart(node, index);
          range.setEnd(node, index + word.length);
          if (range.getClientRects().length > 1) found.push(word);
        }
      }
    }
    for (const step of document.querySelectorAll(".steps li")) if (step.offsetHeight > 30) found.push(step.textContent);
    return found;
  });
  expect.soft(faults).toEqual([]);
}

export async function expectNoScrolling(page) {
  const { width, height } = page.viewportSize();
  const size = () => [document.documentElement.scrollWidth, document.documentElement.scrollHeight];
  expect(await page.evaluate(size)).toEqual([width, height]);
}
