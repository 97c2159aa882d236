/**
 * On every reply. They never vary, so they are set here at once:
 * Hono's CORS and secure-headers middleware add them one by one, at a cost that a guess would feel.
 */
const HEADERS = {
  "Access-Control-Allow-Origin": "*",

  "Cache-Control": "no-store",
  "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
};

const JSON_HEADERS = { ...HEADERS, "Content-Type": "application/json" };

export function reply<Body>(body: Body, status = 200, headers?: Record<string, string>): Response {
  return new Response(JSON.stringify(body), {
    status,
    headers: headers ? { ...JSON_HEADERS, ...headers } : JSON_HEADERS,
  });
}

export function noContent(): Response {
  return new Response(null, { status: 204, headers: HEADERS });
}
