export { teams as text } from "./en.ts";
