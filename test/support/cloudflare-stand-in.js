import { once } from "node:events";
import { createServer } from "node:http";

const refusal = (status, code, message) =>
  Response.json({ success: false, errors: [{ code, message }], result: null }, { status });

/**
 * As much of Cloudflare's API as wrangler calls for one Worker, on loopback. It refuses what the real one refuses.
 * A test reads and changes `account`. Its `intercept(call, request)` may delay a call, or answer true to fail it.
 */
export async function cloudflareStandIn(workerName = "hangword") {
  const account = {
    subdomain: "example",
    bindings: undefined,
    migrations: [],
    observability: undefined,
    hasPreviews: undefined,
    secrets: new Map(),
    namespaces: [],
    /** Of the namespace that is bound: a Buffer as `value`, and `metadata`. */
    kv: new Map(),
    /** What the listing of keys shows while it lags. */
    staleKv: undefined,
    /** Keys that a write leaves out. A bulk write still answers 200. */
    unwritable: () => false,
    calls: [],
    intercept: undefined,
  };
  const routes = { ...workerRoutes(account, workerName), ...kvRoutes(account) };

  async function answer(request) {
    const [, path, key] = /accounts\/\w+\/(.*?)(?:(?<=\/values)\/(.*))?$/.exec(new URL(request.url).pathname) ?? [];
    const call = `${request.method} ${path}`;
    account.calls.push(call);
    if (await account.intercept?.(call, request)) return refusal(403, 10999, "The stand-in was told to fail.");

    const namespace = /(?<=namespaces\/)\w+/.exec(call)?.[0];
    if (namespace && namespace !== account.bindings?.find(({ name }) => name === "WORDS").namespace_id) {
      return refusal(404, 10013, "That is not the Worker's namespace.");
    }
    const route = routes[namespace ? call.replace(namespace, "ID") : call];
    const result = route ? await route(request, key && decodeURIComponent(key)) : noSuchWorker();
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

const noSuchWorker = () => refusal(404, 10007, "This Worker does not exist on your account.");

function workerRoutes(account, workerName) {
  const SCRIPT = `workers/scripts/${workerName}`;
  const ifDeployed = (result) => (account.bindings ? result : noSuchWorker());
  const migrationTag = () => account.migrations.at(-1)?.new_tag;
  const subdomain = () => ({ enabled: true, previews_enabled: account.hasPreviews ?? true });

  async function upload(request) {
    const { bindings, migrations, observability } = JSON.parse((await request.formData()).get("metadata"));
    const isVersion = request.url.includes("/versions");
    if (!account.subdomain) return refusal(403, 10063, "You need a workers.dev subdomain in order to proceed.");
    if (migrations && isVersion) return refusal(400, 10211, "A version cannot migrate.");
    if (migrations && migrations.old_tag !== migrationTag()) return refusal(400, 10079, "The migration tag is wrong.");
    if (
      bindings.some(
        (one) => one.type === "kv_namespace" && !account.namespaces.some(({ id }) => id === one.namespace_id),
      )
    ) {
      return refusal(400, 10041, "There is no such KV namespace.");
    }
    if (migrations) account.migrations.push(migrations);
    const classes = account.migrations.flatMap(({ steps }) => steps.flatMap((step) => step.new_sqlite_classes));
    if (bindings.some(({ class_name: name }) => name && !classes.includes(name))) {
      return refusal(400, 10061, "No migration has made that Durable Object class.");
    }
    account.bindings = bindings.map((binding) =>
      binding.type === "inherit" ? account.bindings.find(({ name }) => name === binding.name) : binding,
    );
    if (!isVersion) account.observability = observability;
    const id = "00000000-0000-0000-0000-000000000001";
    return { id, deployment_id: "1", startup_time_ms: 1, resources: { script: {} } };
  }

  return {
    "GET workers/scripts": () => (account.bindings ? [{ id: workerName, migration_tag: migrationTag() }] : []),
    [`GET workers/services/${workerName}`]: () =>
      ifDeployed({
        default_environment: { script: { tag: "t", migration_tag: migrationTag(), last_deployed_from: "wrangler" } },
      }),
    [`GET ${SCRIPT}/deployments`]: () => ifDeployed({ deployments: [] }),
    [`POST ${SCRIPT}/deployments`]: () => ({ id: "1" }),
    [`POST ${SCRIPT}/assets-upload-session`]: () => ({ jwt: "uploaded", buckets: [] }),
    [`GET ${SCRIPT}/settings`]: () => ifDeployed({ bindings: account.bindings }),
    [`PATCH ${SCRIPT}/script-settings`]: async (request) => {
      account.observability = (await request.json()).observability;
      return {};
    },
    [`PUT ${SCRIPT}`]: upload,
    [`POST ${SCRIPT}/versions`]: upload,
    "GET workers/subdomain": () =>
      account.subdomain ? { subdomain: account.subdomain } : refusal(404, 10007, "There is no subdomain."),
    // Only newer wranglers ask this.
    [`GET workers/workers/${workerName}`]: () => ({
      subdomain: { ...subdomain(), url: `https://${workerName}.${account.subdomain}.workers.dev` },
    }),
    [`GET ${SCRIPT}/subdomain`]: subdomain,
    [`POST ${SCRIPT}/subdomain`]: async (request) => {
      account.hasPreviews = (await request.json()).previews_enabled;
      return subdomain();
    },
    [`GET ${SCRIPT}/secrets`]: () =>
      ifDeployed([...account.secrets.keys()].map((name) => ({ name, type: "secret_text" }))),
    [`PUT ${SCRIPT}/secrets`]: async (request) => {
      const { name, text } = await request.json();
      if (account.bindings) account.secrets.set(name, text);
      return ifDeployed({ name });
    },
  };
}

function kvRoutes(account) {
  const NAMESPACE = "storage/kv/namespaces/ID";
  return {
    "GET storage/kv/namespaces": (request) =>
      new URL(request.url).searchParams.get("page") > 1 ? [] : account.namespaces,
    "POST storage/kv/namespaces": async (request) => {
      const { title } = await request.json();
      if (account.namespaces.some((namespace) => namespace.title === title)) {
        return refusal(400, 10014, "A namespace with this account ID and title already exists.");
      }
      account.namespaces.push({ id: `namespace${account.namespaces.length + 1}`, title });
      return account.namespaces.at(-1);
    },
    [`GET ${NAMESPACE}/keys`]: (request) => {
      const prefix = new URL(request.url).searchParams.get("prefix") ?? "";
      return [...(account.staleKv ?? account.kv)]
        .filter(([name]) => name.startsWith(prefix))
        .map(([name, { metadata }]) => ({ name, metadata }));
    },
    [`PUT ${NAMESPACE}/bulk`]: async (request) => {
      const unsuccessful = [];
      const pairs = await request.json();
      for (const { key, value, metadata } of pairs) {
        if (account.unwritable(key)) unsuccessful.push(key);
        else account.kv.set(key, { value: Buffer.from(value), metadata });
      }
      return { successful_key_count: pairs.length - unsuccessful.length, unsuccessful_keys: unsuccessful };
    },
    [`POST ${NAMESPACE}/bulk/get`]: async (request) => {
      const { keys } = await request.json();
      if (keys.length > 100) return refusal(400, 10029, "At most 100 keys can be read at once.");
      return { values: Object.fromEntries(keys.map((key) => [key, account.kv.get(key)?.value.toString() ?? null])) };
    },
    [`PUT ${NAMESPACE}/values`]: async (request, key) => {
      if (account.unwritable(key)) return refusal(403, 10048, "The free usage limit for this operation was reached.");
      const form = request.headers.get("Content-Type")?.startsWith("multipart/") ? await request.formData() : undefined;
      const value = Buffer.from(await (form?.get("value") ?? request).arrayBuffer());
      account.kv.set(key, { value, metadata: form && JSON.parse(form.get("metadata")) });
      return {};
    },
    [`GET ${NAMESPACE}/values`]: (_, key) =>
      account.kv.has(key) ? new Response(account.kv.get(key).value) : refusal(404, 10009, "key not found"),
    [`DELETE ${NAMESPACE}/values`]: (_, key) => ({ deleted: account.kv.delete(key) }),
  };
}
