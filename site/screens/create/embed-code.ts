import type { LinkOptions } from "../../platform/routes.ts";
import { playPath } from "../../platform/routes.ts";

/** Tall enough for the picture, a clue of two lines and the keys. */
const HEIGHT = 640;

export function embedCode(id: string, title: string, options: LinkOptions): string {
  const attributes = {
    src: location.origin + playPath(id, options).replace("/l/", "/embed/"),
    title,
    width: "100%",
    height: HEIGHT,
    style: "border:0",
    allow: "fullscreen; clipboard-write",
  };
  const escaped = (value: unknown): string => `${value}`.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const pairs = Object.entries(attributes).map(([name, value]) => `${name}="${escaped(value)}"`);
  return `<iframe ${pairs.join(" ")}></iframe>`;
}
