/// <reference path="./saxen.d.ts" />

import { decodeHTMLStrict } from "entities/decode";
import { Parser } from "saxen";

/** The names of the open elements, outermost first, without their prefixes. */
export type Path = readonly string[];

export interface Visitor {
  open?(name: string, attribute: (name: string) => string | undefined, path: Path): void;
  text?(text: string, path: Path): void;
  close?(name: string, path: Path): void;
}

/** No real document is nested so deep, and a visitor may search the path at every step. */
const MOST_DEPTH = 100;

/** Goes once through a document, building no tree. Throws if it is damaged. */
export function walkXml(xml: string, { open, text, close }: Visitor): void {
  const path: string[] = [];
  new Parser()
    .on("openTag", (name, attributes) => {
      if (path.push(withoutPrefix(name)) > MOST_DEPTH) throw new Error("Nested too deep");
      open?.(withoutPrefix(name), (wanted) => valueIn(attributes(), wanted), path);
    })
    .on("text", (value) => text?.(decodeHTMLStrict(value), path))
    .on("cdata", (value) => text?.(value, path))
    .on("closeTag", () => {
      const name = path.pop() ?? "";
      close?.(name, path);
    })
    .parse(xml);
}

function valueIn(attributes: Record<string, string>, wanted: string): string | undefined {
  const name = wanted in attributes ? wanted : Object.keys(attributes).find((name) => withoutPrefix(name) === wanted);
  return name && decodeHTMLStrict(attributes[name] ?? "");
}

function withoutPrefix(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}
