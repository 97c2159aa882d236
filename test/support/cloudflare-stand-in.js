import { once } from "node:events";
import { createServer } from "node:http";

/** As much of Cloudflare's API as wrangler calls for one Worker and one KV namespace, on loopback. */
export async function cloudflareStandIn() {
  const account = {
    bindings: undefined,
    migrations: [],
    secrets: new Map(),
    namespaces: [],
    kv: new Map(),
    calls: [],
    failing: undefined,
  };
  const SCRIPT = "workers/scripts/hangword";
  const refusal = (status, code, message) =>
    Response.json({ success: false, errors: [{ code, message }], result: null }, { status });
  const ifDeployed = (result) => (account.bindings ? result : refusal(404, 10007, "This Worker does not exist."));

  const migrationTag = () => account.migrations.at(-1)?.new_tag;

  async function upload(request) {
    const { bindings, migrations } = JSON.parse((await request.formData()).get("metadata"));
    if (migrations && request.url.includes("/versions")) return refusal(400, 10211, "A version cannot migrate.");
    if (migrations && migrations.old_tag !== migrationTag()) return refusal(400, 10079, "The migration tag is wrong.");
    if (migrations) account.migrations.push(migrations);
    const classes = account.migrations.flatMap(({ steps }) => steps.flatMap((step) => step.new_sqlite_classes));
    if (bindings.some(({ class_name: name }) => name && !classes.includes(name))) {
      return refusal(400, 10061, "No migration has made that Durable Object class.");
    }
    account.bindings = bindings.map((binding) =>
      binding.type === "inherit" ? account.bindings.find(({ name }) => name === binding.name) : binding,
    );
    return {
      id: "00000000-0000-0000-0000-000000000001",
      deployment_id: "1",
      startup_time_ms: 1,
      resources: { script: {} },
    };
  }

  const routes = {
    "GET workers/scripts": () => (account.bindings ? [{ id: "hangword", migration_tag: migrationTag() }] : []),
    "GET workers/services/hangword": () =>
      ifDeployed({ default_environment: { script: { tag: "t", last_deployed_from: "wrangler" } } }),
    [`GET ${SCRIPT}/deployments`]: () => ifDeployed({ deployments: [] }),
    [`POST ${SCRIPT}/deployments`]: () => ({ id: "1" }),
    [`POST ${SCRIPT}/assets-upload-session`]: () => ({ jwt: "uploaded", buckets: [] }),
    [`GET ${SCRIPT}/settings`]: () => ifDeployed({ bindings: account.bindings }),
    [`PATCH ${SCRIPT}/script-settings`]: () => ({}),
    [`PUT ${SCRIPT}`]: upload,
    [`POST ${SCRIPT}/versions`]: upload,
    "GET workers/subdomain": () => ({ subdomain: "example" }),
    // Only newer wranglers ask this.
    "GET workers/workers/hangword": () => ({
      subdomain: { enabled: true, previews_enabled: true, url: "https://hangword.example.workers.dev" },
    }),
    [`GET ${SCRIPT}/subdomain`]: () => ({ enabled: true, previews_enabled: true }),
    [`POST ${SCRIPT}/subdomain`]: () => ({ enabled: true, previews_enabled: true }),
    [`GET ${SCRIPT}/secrets`]: () =>
      ifDeployed([...account.secrets.keys()].map((name) => ({ name, type: "secret_text" }))),
    [`PUT ${SCRIPT}/secrets`]: async (request) => {
      const { name, text } = await request.json();
      account.secrets.set(name, text);
      return { name };
    },
    "GET storage/kv/namespaces": () => account.namespaces,
    "POST storage/kv/namespaces": async (request) => {
      account.namespaces.push({ id: "words", ...(await request.json()) });
      return { id: "words" };
    },
    "GET storage/kv/namespaces/words/keys": (request) => {
      const prefix = new URL(request.url).searchParams.get("prefix") ?? "";
      return [...account.kv]
        .filter(([name]) => name.startsWith(prefix))
        .map(([name, { metadata }]) => ({ name, metadata }));
    },
    "PUT storage/kv/namespaces/words/bulk": async (request) => {
      for (const { key, ...stored } of await request.json()) account.kv.set(key, stored);
      return {};
    },
    "GET storage/kv/namespaces/words/values": (_, key) =>
      account.kv.has(key) ? new Response(account.kv.get(key).value) : refusal(404, 10009, "key not found"),
    "DELETE storage/kv/namespaces/words/values": (_, key) => ({ deleted: account.kv.delete(key) }),
  };

  async function answer(request) {
    const [, path, key] = /accounts\/\w+\/(.*?)(?:(?<=\/values)\/(.*))?$/.exec(new URL(request.url).pathname) ?? [];
    const call = `${request.method} ${path}`;
    account.calls.push(call);
    if (account.failing?.test(account.calls.join())) return refusal(403, 10999, "The stand-in was told to fail.");
    const result =
      (await routes[call]?.(request, key && decodeURIComponent(key))) ?? refusal(404, 7003, `No route for ${call}`);
    return result instanceof Response
      ? result
      : Response.json({ success: true, errors: [], messages: [], result, result_info: {} });
  }

  const server = createServer(async (incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const body = method === "GET" ? undefined : Buffer.concat(await incoming.toArray());
    const response = await answer(new Request(`http://127.0.0.1${url}`, { method, headers, body }));
    outgoing
      .writeHead(response.status, Object.fromEntries(response.headers))
      .end(Buffer.from(await response.arrayBuffer()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const env = {
    CLOUDFLARE_API_BASE_URL: `http://127.0.0.1:${server.address().port}/client/v4`,
    CLOUDFLARE_API_TOKEN: "stand-in",
    CLOUDFLARE_ACCOUNT_ID: "0".repeat(32),
  };
  return { account, env, close: () => server.close() };
}
