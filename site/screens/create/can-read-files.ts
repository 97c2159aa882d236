/** The reader of word files needs lookbehind in patterns (Safari 16.4) and Intl.Segmenter (Firefox 125). */
export function canReadFiles(): boolean {
  // The build turns this pattern into a call, so an old browser fails here and not on loading the file.
  try {
    return /(?<=a)/.test("a") && "Segmenter" in Intl;
  } catch {
    return false;
  }
}
