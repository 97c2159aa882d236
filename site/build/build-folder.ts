import { createHash } from "node:crypto";
import type { Rolldown } from "vite";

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
export function folderFor(files: Output[]): string {
  const digest = createHash("sha256");
  for (const file of files.toSorted((a, b) => (a.fileName < b.fileName ? -1 : 1))) {
    digest.update(file.fileName).update(contentsOf(file));
  }
  return `assets/${digest.digest("hex").slice(0, 8)}`;
}
