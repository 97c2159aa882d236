export { play as text } from "./en.ts";
