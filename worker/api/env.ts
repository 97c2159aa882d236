/** The bindings in wrangler.toml. Secrets are numbered, and so are found by name at run time. */
export interface Env {
  WORDS: KVNamespace;
  LIST_WRITES?: RateLimit;
  SHARING?: string;
}

export interface AppEnv {
  Bindings: Env;
}
