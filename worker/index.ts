import { app } from "./api/app.ts";
import type { Env } from "./api/env.ts";
import { warmUp } from "./api/warm-up.ts";

warmUp();

export default { fetch: app.fetch } satisfies ExportedHandler<Env>;
