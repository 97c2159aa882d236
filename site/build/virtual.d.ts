/** From editor-data.ts: each language's known words, between spaces. */
declare module "virtual:lexicon" {
  const words: Record<string, string>;
  export default words;
}
