import { type JsonSchema, toJsonSchema, toJsonSchemaDefs } from "@valibot/to-json-schema";
import type { GenericSchema } from "valibot";
import * as replies from "../../core/contract/replies.ts";
import * as requests from "../../core/contract/requests.ts";
import * as roomReplies from "../../core/contract/room-replies.ts";
import * as roomRequests from "../../core/contract/room-requests.ts";
import { EXAMPLES, FILE_EXAMPLE } from "./examples.ts";
import { OPERATIONS, type Operation } from "./operations.ts";
import { PROBLEMS } from "./problems.ts";
import { ROOM_OPERATIONS } from "./room-operations.ts";

// These names are released: generated clients use them.

const SCHEMAS: Record<string, GenericSchema> = { ...requests, ...replies, ...roomRequests, ...roomReplies };

const BEARER = { type: "http", scheme: "bearer" };

const SAVED_FILE = {
  "application/octet-stream": { schema: { type: "string", format: "binary" }, example: FILE_EXAMPLE },
};

/** Rules that span fields have no JSON Schema form; the refusals explain them. */
const CONVERSION = { target: "draft-2020-12", typeMode: "input", errorMode: "ignore" } as const;

export function openApiDocument(): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const operation of [...OPERATIONS, ...ROOM_OPERATIONS]) {
    const [method = "", path = ""] = operation.route.split(" ");
    paths[path] = { ...paths[path], [method]: describe(operation) };
  }
  const codes = Object.entries(PROBLEMS).map(([code, [status]]) => `${code} (${status})`);
  return {
    openapi: "3.1.0",
    info: {
      title: "Hangword",
      version: "1",
      description:
        "Hangman and Guess the Word. A token is opaque. New fields, modes, outcome kinds and codes may appear.",
      license: { name: "MIT", identifier: "MIT" },
    },
    servers: [{ url: "/api/v1" }],
    paths,
    components: {
      schemas: toJsonSchemaDefs(SCHEMAS, {
        ...CONVERSION,
        overrideRef: ({ referenceId }) => pathTo(referenceId),
        overrideSchema: ({ jsonSchema }) => withDefaultsInWords(jsonSchema),
      }),
      responses: {
        Refusal: {
          description: `Nothing was changed. The codes: ${codes.join(", ")}. not_owner, not_player and not_staff are 401 when no key was sent.`,
          content: { "application/problem+json": { schema: referenceTo(replies.Problem) } },
        },
      },
      securitySchemes: {
        ownerKey: BEARER,
        hostKey: BEARER,
        playerKey: BEARER,
        homeKey: BEARER,
        staffKey: { ...BEARER, description: "Only where the operator has set STAFF_KEY. It may be percent-encoded." },
      },
    },
  };
}

function describe(operation: Operation): object {
  const { id, route, summary, body, isBodyOptional, statuses = [200], reply, key, isKeyOptional, query } = operation;
  const json = (schema?: GenericSchema): object => ({
    "application/json": { schema: schema ? referenceTo(schema) : { type: "object" } },
  });
  const inPath = Array.from(route.matchAll(/\{(\w+)\}/g), ([, name]) => {
    return { name, in: "path", required: true, schema: { type: "string" } };
  });
  const content = reply === "csv" ? { "text/csv": { schema: { type: "string" } } } : json(reply);
  const successes = statuses.map((status) => {
    return [status, { description: "Done", content: status === 101 || status === 204 ? undefined : content }];
  });
  return {
    operationId: id,
    summary,
    security: key ? [{ [key]: [] }, ...(isKeyOptional ? [{}] : [])] : [],
    parameters: [...inPath, ...(query ? parametersIn(query) : [])],
    requestBody: body && {
      required: !isBodyOptional,
      content: body === "word file" ? { ...jsonRequest(requests.WordFileRequest), ...SAVED_FILE } : jsonRequest(body),
    },
    responses: { ...Object.fromEntries(successes), default: { $ref: "#/components/responses/Refusal" } },
  };
}

function jsonRequest(schema: GenericSchema): object {
  const examples = Object.entries(EXAMPLES.get(schema) ?? {}).map(([name, value]) => [name, { value }]);
  return { "application/json": { schema: referenceTo(schema), examples: Object.fromEntries(examples) } };
}

/** Generators take a field with a `default` to be always there, and so make it required. */
function withDefaultsInWords(schema: JsonSchema): JsonSchema {
  for (const field of Object.values(schema.properties ?? {})) {
    if (typeof field !== "object" || field.default === undefined) continue;
    field.description = `${field.description ?? ""} ${JSON.stringify(field.default)} by default.`.trim();
    delete field.default;
  }
  return schema;
}

function parametersIn(query: GenericSchema): object[] {
  const { properties = {} } = toJsonSchema(query, CONVERSION);
  return Object.entries(properties).map(([name, schema]) => ({ name, in: "query", schema }));
}

function referenceTo(schema: GenericSchema): { $ref: string } {
  return { $ref: pathTo(Object.keys(SCHEMAS).find((name) => SCHEMAS[name] === schema)) };
}

function pathTo(schemaName?: string): string {
  return `#/components/schemas/${schemaName}`;
}
