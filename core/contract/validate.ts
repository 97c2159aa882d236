import * as v from "valibot";
import type { RefusalParams } from "../base/reasons.ts";
import { Refusal } from "../base/refusal.ts";

/** Checks outside input against a schema. The refusal names the field, and never repeats its value. */
export function validate<Schema extends v.GenericSchema>(schema: Schema, input: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  throw new Refusal(paramsFor(result.issues[0]));
}

function paramsFor(issue: v.GenericIssue, parent = ""): RefusalParams {
  const field = `${parent}${v.getDotPath(issue) ?? ""}`.slice(0, 60);
  const inner = issue.issues?.find((nested) => nested.path);
  if (inner) return paramsFor(inner, `${field}.`);
  if (!field) return { reason: "conflicting_fields", rule: issue.message };
  if (issue.type !== "strict_object") return { reason: "invalid_field", field, rule: issue.message };
  return { reason: issue.expected === "never" ? "unknown_field" : "missing_field", field };
}
