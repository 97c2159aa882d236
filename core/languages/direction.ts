const STARTS_RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff]/u;

/** Text runs the way of its first letter. */
export function directionOf(text: string): "ltr" | "rtl" {
  return STARTS_RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr";
}
