import { Refusal } from "../../core/contract/refusal.ts";
import { SECRET_NAME } from "../../core/contract/secret-name.ts";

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
    throw notConfigured(`${name} is too short.`, name);
  });
  if (!first) throw notConfigured("This server has no secret yet.", "TOKEN_SECRET");
  return [first, ...rest];
}

function notConfigured(cause: string, name: string): Refusal {
  const cure = `Its operator can set ${LEAST_LENGTH} or more random characters with: npx wrangler secret put ${name}`;
  return new Refusal("not_configured", `${cause} ${cure}`);
}
