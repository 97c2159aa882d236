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

export function reply<Body>(body: Body, status = 200, headers?: Record<string, string>): Response {
  return Response.json(body, { status, headers: headers ? { ...HEADERS, ...headers } : HEADERS });
}

export function spreadsheet(name: string, csv: string): Response {
  const file = { "Content-Type": "text/csv; charset=utf-8", "Content-Disposition": `attachment; filename="${name}"` };
  return new Response(csv, { headers: { ...HEADERS, ...file } });
}

export function noContent(): Response {
  return new Response(null, { status: 204, headers: HEADERS });
}
