import type { RoomObject } from "../rooms/room-object.ts";

/** The bindings in wrangler.toml. Secrets are numbered, and so are found by name at run time. */
export interface Env {
  WORDS: KVNamespace;
  LIST_WRITES?: RateLimit;
  SHARING?: string;
  STAFF_KEY?: string;
  ROOMS?: DurableObjectNamespace<RoomObject>;
  ROOMS_JURISDICTION?: DurableObjectJurisdiction;
}

export interface AppEnv {
  Bindings: Env;
}
