export { review as text } from "./en.ts";
