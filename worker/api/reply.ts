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

const FOR_JSON = { ...HEADERS, "Content-Type": "application/json" };
/** A Response copies these, which is quicker than checking an object's names and values each time. */
const CHECKED_FOR_JSON = new Headers(FOR_JSON);

export function reply<Body>(body: Body, status = 200, extraHeaders?: Record<string, string>): Response {
  const headers = extraHeaders ? { ...FOR_JSON, ...extraHeaders } : CHECKED_FOR_JSON;
  return new Response(JSON.stringify(body), { status, headers });
}

export function replyWithJson(json: string): Response {
  return new Response(json, { headers: CHECKED_FOR_JSON });
}

export function spreadsheet(name: string, csv: string): Response {
  const file = { "Content-Type": "text/csv; charset=utf-8", "Content-Disposition": `attachment; filename="${name}"` };
  return new Response(csv, { headers: { ...HEADERS, ...file } });
}

export function noContent(): Response {
  return new Response(null, { status: 204, headers: HEADERS });
}
