import * as v from "valibot";
import { Refusal } from "./refusal.ts";

/** Checks outside input against a schema. The refusal names the field, and never repeats its value. */
export function validate<Schema extends v.GenericSchema>(schema: Schema, input: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  throw new Refusal("invalid_request", describe(result.issues[0]));
}

function describe(issue: v.GenericIssue, parent = ""): string {
  const path = `${parent}${v.getDotPath(issue) ?? ""}`.slice(0, 60);
  const inner = issue.issues?.find((nested) => nested.path);
  if (inner) return describe(inner, `${path}.`);
  if (!path) return issue.message;
  if (issue.type !== "strict_object") return `"${path}" ${issue.message}.`;
  return issue.expected === "never" ? `"${path}" is not a known field.` : `"${path}" is missing.`;
}
