import { ensureLocalSecret } from "./secrets.ts";

// npm runs this after installing in a clone, so that plain `wrangler dev` plays with no default secret in the source.
await ensureLocalSecret(".dev.vars");
