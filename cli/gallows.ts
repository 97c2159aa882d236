/** Each digit stands for the stroke that appears at that miss. */
const PLAN = ["  +---+", "  |   1", "  |   2", "  |  435", "  |  6 7", "==+====="].join("\n");
const STROKES = "|O|/\\/\\";

export function gallows(misses: number): string {
  const drawn = PLAN.replace(/\d/g, (digit) => (Number(digit) <= misses ? STROKES.charAt(Number(digit) - 1) : " "));
  return drawn.replace(/ +$/gm, "");
}
