import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin, Rolldown } from "vite";

/**
 * Puts the first game's script and styles into the page itself, which saves a round trip before the first board.
 * The content security policy names those two by their hashes, so no other inline code may run.
 */
export const oneFilePage: Plugin = {
  name: "one-file-page",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const page = bundle["index.html"] as Rolldown.OutputAsset;
      const [scriptTag, scriptName] = find(`${page.source}`, /<script [^>]*src="\/(.+?)"><\/script>\s*/);
      const [styleTag, styleName] = find(`${page.source}`, /<link rel="stylesheet"[^>]*href="\/(.+?)">/);
      const entry = bundle[scriptName] as Rolldown.OutputChunk;
      if (entry.imports.length > 0) throw new Error(`The first game must be one script, without ${entry.imports}.`);
      const styles = bundle[styleName] as Rolldown.OutputAsset;
      const built = Object.values(bundle).filter(({ fileName }) => fileName.startsWith(BUILD_FOLDER));
      const folder = folderFor(built);
      const located = (text: string): string => text.replaceAll(BUILD_FOLDER, folder);
      const { script, standIn } = inlined(located(entry.code), folder);
      const style = `${styles.source}`.trim();

      // Both files stay, since lazy parts ask for them. The loader takes a sheet with no rule for a failure.
      entry.code = standIn;
      styles.source = "*{}";
      for (const file of built) {
        this.emitFile({ type: "asset", fileName: located(file.fileName), source: located(`${contentsOf(file)}`) });
        delete bundle[file.fileName];
      }
      page.source = `${page.source}`
        .replace(scriptTag, "")
        .replace(/\n */g, "")
        .replace(styleTag, () => `<script type="module">${script}</script><style>${style}</style>`);

      const headers = located(readFileSync(new URL("../_headers", import.meta.url), "utf8"))
        .replaceAll("SCRIPT_HASH", hashOf(script))
        .replaceAll("STYLE_HASH", hashOf(style));
      this.emitFile({ type: "asset", fileName: "_headers", source: headers });
      // An unknown address gets the page too, with the status 404, so that it can say so in the visitor's language.
      this.emitFile({ type: "asset", fileName: "404.html", source: page.source });
    },
  },
};

/** Nothing can import an inline script. So it leaves its exports in a global, and its file passes them on from there. */
function inlined(code: string, folder: string): { script: string; standIn: string } {
  if (/<\/script|<!--/i.test(code)) throw new Error("The script has text that would end its tag.");
  const [statement, list] = find(code, /export\{([^}]+)\};?\s*$/);
  const pairs = list.split(",").map((pair) => pair.split(" as "));
  const script = code
    .replace(statement, () => `self.hangword=[${pairs.map(([inner]) => inner)}]`)
    .replaceAll("import(`./", `import(\`/${folder}/`);
  return { script, standIn: `const [${pairs.map(([inner]) => inner)}]=self.hangword;${statement}` };
}

function find(text: string, pattern: RegExp): [whole: string, part: string] {
  const [whole, part] = pattern.exec(text) ?? [];
  if (!whole || !part) throw new Error(`The bundler's output has changed, and has nothing like ${pattern}.`);
  return [whole, part];
}

function hashOf(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

/** Where scripts and styles go while the bundle is made, before its contents are known. */
export const BUILD_FOLDER = "assets/BUILD";

type Output = Rolldown.OutputAsset | Rolldown.OutputChunk;

export function contentsOf(file: Output): string | Uint8Array {
  return file.type === "chunk" ? file.code : file.source;
}

/**
 * A folder named by a digest of all that is in it. Only that folder may be cached for good, since Cloudflare gives
 * a 404 the same headers as a file: a miss during a deploy is in the other build's folder, and so is not kept.
 */
function folderFor(files: Output[]): string {
  const digest = createHash("sha256");
  for (const file of files.toSorted((a, b) => (a.fileName < b.fileName ? -1 : 1))) {
    digest.update(file.fileName).update(contentsOf(file));
  }
  return `assets/${digest.digest("hex").slice(0, 8)}`;
}
