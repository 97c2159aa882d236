import { SECRET_NAME } from "../../core/base/limits.ts";
import { Refusal } from "../../core/base/refusal.ts";

const LEAST_LENGTH = 32;

/** Never empty, oldest first. */
export type Secrets = [string, ...string[]];

const known = new WeakMap<object, Secrets>();

/** `TOKEN_SECRET`, `TOKEN_SECRET_2` and so on, in order of their numbers. */
export function secretsIn(env: object): Secrets {
  const secrets = known.get(env) ?? findSecrets(env);
  known.set(env, secrets);
  return secrets;
}

function findSecrets(env: object): Secrets {
  const numberOf = (name: string): number => Number(SECRET_NAME.exec(name)?.[1] ?? 0);
  const found = Object.entries(env)
    .filter(([name, value]) => SECRET_NAME.test(name) && value !== "" && value !== undefined)
    .sort(([a], [b]) => numberOf(a) - numberOf(b));

  const [first, ...rest] = found.map(([name, value]) => {
    if (typeof value === "string" && value.length >= LEAST_LENGTH) return value;
    throw new Refusal({ reason: "short_secret", secret: name, leastLength: LEAST_LENGTH });
  });
  if (!first) throw new Refusal({ reason: "no_secret", secret: "TOKEN_SECRET", leastLength: LEAST_LENGTH });
  return [first, ...rest];
}
