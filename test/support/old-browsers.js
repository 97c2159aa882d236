import { createRequire } from "node:module";
import { OLDEST_BROWSERS } from "../../site/build/browsers.ts";

/** MDN's record of which browser has what, since which version. */
export const compat = createRequire(import.meta.url)("@mdn/browser-compat-data");

const NAMES_AT_MDN = { ios: "safari_ios" };

function isAtMost(version, limit) {
  return typeof version === "string" && version.replace("≤", "").localeCompare(limit, "en", { numeric: true }) <= 0;
}

/** Whether any of the oldest browsers that we support is without a feature. The build adds prefixes to styles. */
export function isLacking({ __compat: feature }, { mayHavePrefix = false } = {}) {
  return Object.entries(OLDEST_BROWSERS).some(([name, oldest]) =>
    [feature?.support[NAMES_AT_MDN[name] ?? name] ?? []].flat().every((since) => {
      const isPlain = !since.flags && !since.alternative_name && (mayHavePrefix || !since.prefix);
      return !isPlain || !isAtMost(since.version_added, oldest) || isAtMost(since.version_removed, oldest);
    }),
  );
}

/** Each class and namespace that scripts can use, by its path, such as "AbortSignal" or "Intl.Locale". */
const owners = Object.entries({
  ...compat.api,
  ...compat.javascript.builtins,
  ...Object.fromEntries(Object.entries(compat.javascript.builtins.Intl).map(([name, data]) => [`Intl.${name}`, data])),
}).filter(([path, data]) => /^(?:Intl\.)?[A-Z]\w*$/.test(path) && data.__compat);

/** Every class and member, with whether it is lacking. A member of `Window` is a global. */
export const scriptFeatures = [
  ...owners.map(([path, data]) => ({ owner: "Window", name: path, data })).filter(({ name }) => !name.includes(".")),
  ...Object.entries(compat.api).flatMap(([name, data]) => (/^[a-z]/.test(name) ? { owner: "Window", name, data } : [])),
  // The members of a lacking class cannot be reached without it.
  ...owners
    .filter(([, data]) => !isLacking(data))
    .flatMap(([owner, members]) =>
      Object.entries(members).map(([name, data]) => ({
        owner,
        name: name.replace(/_static$/, ""),
        isStatic: name.endsWith("_static"),
        data,
      })),
    ),
]
  .filter(({ owner, name }) => /^[a-z\d]+$/i.test(name) && name !== owner.split(".").at(-1))
  .map(({ data, ...feature }) => ({ ...feature, isLacking: isLacking(data) }));
