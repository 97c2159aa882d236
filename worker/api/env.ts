import type { HomeObject } from "../homes/home-object.ts";
import type { RoomObject } from "../rooms/room-object.ts";
import type { ListObject } from "../store/list-object.ts";

/** The bindings in wrangler.toml. Secrets are numbered, and so are found by name at run time. */
export interface Env {
  WORDS: KVNamespace;
  LISTS?: DurableObjectNamespace<ListObject>;
  HOMES?: DurableObjectNamespace<HomeObject>;
  LIST_WRITES?: RateLimit;
  SHARING?: string;
  STAFF_KEY?: string;
  ROOMS?: DurableObjectNamespace<RoomObject>;
  ROOMS_JURISDICTION?: DurableObjectJurisdiction;
}

export interface AppEnv {
  Bindings: Env;
}
