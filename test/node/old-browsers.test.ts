import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compat, isLacking, scriptFeatures } from "../support/old-browsers.js";

// The built page is read here. test/browser/old-browsers.spec.ts runs it without what the old browsers lack.

const folder = `dist/site/assets/${readdirSync("dist/site/assets")[0]}`;
const page = readFileSync("dist/site/index.html", "utf8");

function builtFiles(extension, tag) {
  const names = readdirSync(folder).filter((name) => name.endsWith(extension));
  const inPage = new RegExp(`<${tag}.*?>(.*)</${tag}>`, "s").exec(page)[1];
  // The bundler numbers files that would have the same name.
  return [
    ["index.html", inPage],
    ...names.map((name) => [name.replace(/\d+\./, "."), readFileSync(`${folder}/${name}`, "utf8")]),
  ];
}

/** What is used though some browser lacks it, and why that does no harm. */
const HARMLESS = {
  ".getPublicKey(": "jose has it for kinds of key that are not used",
  ".toBase64(": "jose looks before it calls",
  CompressionStream: "jose has it for compressed tokens, which are not used",
  DecompressionStream: "jose has it for compressed tokens, which are not used",
  ".writing:has": "Without it, the clue is a scroll away while the device's keyboard is up",
  ":-moz-progress-bar": "Each browser has its own",
  ":-webkit-progress-bar": "Each browser has its own",
  ":-webkit-progress-value": "Each browser has its own",
  "(?<= in Create.js": "It is the test of whether the editor can load.",
  "(?<= in read-any.js": "The editor loads only if that test passes.",
  "(?<! in read-any.js": "The same.",
  "Intl.Segmenter": "core/base/text.ts does without it.",
  "Symbol.dispose in index.html": "Signals use it as a key, and do no harm with an undefined one.",
  "Error.captureStackTrace": "The library that calls it checks for it.",
  "Uint8Array.fromBase64": "jose looks before it calls",
  "structuredClone(": "jose has it for a key that is a function, which is not used",
  "@page": "The browser's own margins are used.",
  "scrollbar-width": "The row of games only shows its scroll bar.",
  ".grow(": "A method of our own has this name.",
  ".move(": "A method of our own has this name.",
  ".percent(": "The same.",
  "html:has(.actions)": "In the editor, a focused row may only lie under the buttons.",
  ".moveBefore(": "Preact checks for it.",
  "navigator.share": "The button copies instead.",
  ".requestFullscreen(": "The button is offered only where it works.",
  ".exitFullscreen(": "The same.",
  ":fullscreen": "The same.",
  dvh: "vh comes first.",
  "content with a text for screen readers": "Only the dots of a slow reply are missed.",
  "text-wrap": "Lines are only less even.",
  "forced-color-adjust": "Safari forces no colours.",
  "cursor:pointer": "A touch screen has no cursor.",
  resize: "A text box on iOS cannot be dragged larger.",
  "user-select:all": "The text can be selected by hand.",
  "align-content:start": "MDN means flex boxes, and this is a grid.",
};

const present = new Set(scriptFeatures.flatMap(({ name, isLacking }) => (isLacking ? [] : name)));
const lacking = scriptFeatures.filter(({ isLacking }) => isLacking);

/** By name alone, so a member whose name is safe on another class is found only on its own class's name. */
function lackingInScript(code) {
  const words = new Set(
    code.match(/(?<![.\w$])[A-Z]\w+\.\w+|(?<=new )\w+|\.\w{3,}\(|(?<![.\w$])\w+\(|navigator\.\w+/g),
  );
  const found = lacking.flatMap(({ owner, name }) => {
    const forms = [`${owner}.${name}`, `${owner.toLowerCase()}.${name}`];
    if (!present.has(name)) forms.push(...(owner === "Window" ? [name, `${name}(`] : [`.${name}(`]));
    return forms.filter((form) => words.has(form));
  });
  const patterns = code.match(/\(\?<[=!]|RegExp\([^)]*,`\w*v\w*`\)/g) ?? [];
  return [...new Set([...found, ...patterns])];
}

const UNITS = {
  "[dls]v[hwib]": "viewport_percentage_units_dynamic",
  "cq\\w+": "container_query_length_units",
  "r?lh": "lh",
};

const PREFIXED = { mayHavePrefix: true };

function lackingInStyles(css) {
  const { properties, selectors, types, "at-rules": atRules } = compat.css;
  const functions = { ...types, ...types.color, ...types.gradient };
  const declarations = Array.from(css.matchAll(/(?<=[{;])([a-z][a-z-]+):([^;{}]+)(?=[;}])/g), ([, name, value]) => [
    name,
    value,
  ]);
  const used = [
    ...declarations.map(([name]) => [name, properties[name]]),
    ...declarations
      .filter(([name]) => properties[name] && !isLacking(properties[name], PREFIXED))
      .flatMap(([name, value]) => value.split(" ").map((word) => [`${name}:${word}`, properties[name]?.[word]])),
    ...Array.from(css.matchAll(/[\w.-]*:([a-z-]+)(?:\([\w.-]+\))?(?=[^;{}]*\{)/g), ([text, name]) => [
      text,
      selectors[name],
    ]),
    ...Array.from(css.matchAll(/([a-z-]+)\((?=[^{]*?[;}])/g), ([text, name]) => [text, functions[name]]),
    ...Array.from(css.matchAll(/@([a-z-]+)/g), ([text, name]) => [text, atRules[name]]),
    ...Object.entries(UNITS).flatMap(([unit, name]) =>
      (css.match(new RegExp(`(?<=\\d)${unit}\\b`, "g")) ?? []).map((text) => [text, types.length[name]]),
    ),
    ...(/content:"[^"]*" ?\//.test(css)
      ? [["content with a text for screen readers", properties.content.alt_text]]
      : []),
  ];
  return [...new Set(used.flatMap(([text, data]) => (data && isLacking(data, PREFIXED) ? text : [])))];
}

test("the checks find what the old browsers lack, and no more", () => {
  const script =
    "AbortSignal.timeout(1);a.toSorted().at(0);URL.canParse(a);new CloseWatcher;structuredClone(a);/(?<!a)/";
  expect(lackingInScript(script).sort()).toEqual([
    "(?<!",
    ".toSorted(",
    "AbortSignal.timeout",
    "CloseWatcher",
    "URL.canParse",
    "structuredClone(",
  ]);
  const styles =
    "a:has(b):is(c){scale:2;gap:1svh;color:color-mix(in srgb,red,blue);overflow:clip}@container (x){a{inset:0}}";
  expect(lackingInStyles(styles).sort()).toEqual([
    "@container",
    "a:has(b)",
    "color-mix(",
    "overflow:clip",
    "scale",
    "svh",
  ]);
});

test("the built page needs nothing that Safari 15.4, Chrome 97 or Firefox 115 lacks", () => {
  const findings = [
    ...builtFiles(".js", "script").map(([file, code]) => [file, lackingInScript(code)]),
    ...builtFiles(".css", "style").map(([file, css]) => [file, lackingInStyles(css)]),
  ].flatMap(([file, features]) => features.map((feature) => (HARMLESS[feature] ? feature : `${feature} in ${file}`)));
  expect([...new Set(findings)].sort()).toEqual(Object.keys(HARMLESS).sort());
});
