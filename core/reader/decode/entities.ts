const ENTITIES = new Map(
  Object.entries({ nbsp: " ", amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", rsquo: "’", szlig: "ß", oelig: "œ" }),
);
const ACCENTS = new Map(
  Object.entries({ grave: 0x300, acute: 0x301, circ: 0x302, tilde: 0x303, uml: 0x308, ring: 0x30a, cedil: 0x327 }),
);

/** XML's entities, and those of HTML that a word may hold. */
export function decodeEntities(text: string): string {
  return text.includes("&")
    ? text.replace(/&(#?\w{1,8});/g, (entity, name: string) => characterFor(name) ?? entity)
    : text;
}

function characterFor(entity: string): string | undefined {
  if (entity.startsWith("#")) {
    const code = Number(entity.replace("#", "0"));
    return code <= 0x10ffff ? String.fromCodePoint(code) : undefined;
  }
  const accent = ACCENTS.get(entity.slice(1));
  return accent ? entity.charAt(0) + String.fromCharCode(accent) : ENTITIES.get(entity);
}
