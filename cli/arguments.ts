import { type ParseArgsConfig, parseArgs } from "node:util";

type Options = NonNullable<ParseArgsConfig["options"]>;
type Parsed<Flags extends Options> = ReturnType<typeof parseArgs<{ options: Flags; allowPositionals: true }>>;

/** Parses a command's arguments. `names` are its positional ones, optional if in [brackets], and any number if […]. */
export function parseCommand<const Flags extends Options>(
  args: string[],
  options: Flags,
  names: string[] = [],
): Parsed<Flags> {
  let parsed: Parsed<Flags>;
  try {
    parsed = parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new Error(`${(error as Error).message.split(/\.\s/)[0]}. See hangword --help.`);
  }
  const missing = names.slice(parsed.positionals.length).filter((name) => !name.startsWith("["));
  if (missing.length > 0) throw new Error(`Missing ${missing.join(" and ")}. See hangword --help.`);
  const extra = parsed.positionals[names.length];
  if (extra !== undefined && !names.at(-1)?.endsWith("…]"))
    throw new Error(`Unexpected argument "${extra}". See hangword --help.`);
  return parsed;
}

/** Takes a list's link as well as its id, since that is what a complaint about a visitor's list will hold. */
export function idInLink(idOrLink: string): string {
  return /\/l\/([^/?#]+)/.exec(idOrLink)?.[1] ?? idOrLink;
}
