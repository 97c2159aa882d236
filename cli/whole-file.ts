import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, parse } from "node:path";

/** A private file that is written piece by piece, and appears under its name whole or not at all. */
export async function writeWholeFile(
  path: string,
  pieces: Iterable<string> | AsyncIterable<string>,
  beforeReplacing?: () => Promise<void>,
): Promise<void> {
  const draft = `${path}.${process.pid}.part`;
  let file: number | undefined;
  const removeDraft = (): void => rmSync(draft, { force: true });
  try {
    mkdirSync(dirname(path), { recursive: true });
    file = openSync(draft, "w", 0o600);
    process.on("exit", removeDraft);
    for await (const piece of pieces) writeFileSync(file, piece);
    fsyncSync(file);
    await beforeReplacing?.();
    renameSync(draft, path);
  } catch (error) {
    if (file !== undefined) removeDraft();
    throw writeFailure(path, error);
  } finally {
    process.off("exit", removeDraft);
    if (file !== undefined) closeSync(file);
  }
}

/** Gives a file a name that no other has, with the day that it was written, and returns that name. */
export function setAside(path: string): string {
  const { dir, name, ext } = parse(path);
  const day = statSync(path).mtime.toISOString().slice(0, 10);
  for (let number = 1; ; number++) {
    const kept = join(dir, `${name}.${day}${number > 1 ? `-${number}` : ""}${ext}`);
    try {
      // The name is claimed first, because a rename overwrites.
      writeFileSync(kept, "", { flag: "wx" });
      renameSync(path, kept);
      return kept;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}

const CAUSES: Record<string, string> = {
  ENOSPC: "the disk is full",
  EDQUOT: "the disk is full",
  EFBIG: "there is no room for it",
  EACCES: "you may not write there",
  EPERM: "you may not write there",
  EROFS: "the disk is read-only",
  EISDIR: "it is a folder",
  ENOTDIR: "part of that path is a file, not a folder",
  EEXIST: "part of that path is a file, not a folder",
};

export function writeFailure(path: string, error: unknown): unknown {
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ""];
  return cause ? new Error(`Cannot write ${path}: ${cause}.`) : error;
}
