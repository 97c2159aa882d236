export { dialogs as text } from "./en.ts";
