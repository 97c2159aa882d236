import { app } from "./api/app.ts";
import type { Env } from "./api/env.ts";

export default { fetch: app.fetch } satisfies ExportedHandler<Env>;
