/** Scatters 32-bit integers. Quick and repeatable, not secret. */
export function mix(a: number, b: number): number {
  let bits = Math.imul(a, 0x9e3779b1) + b;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

export function hashText(text: string, seed = 0): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return mix(hash, text.length);
}

/** Gives whole numbers below a bound, always the same ones for a seed. */
export function dice(seed: number): (below: number) => number {
  let throws = 0;
  return (below) => mix(seed, throws++) % below;
}

export const ROUNDS = 8;

/** The randomness behind one shuffle: the same round and value must always give the same bits. */
export type Scramble = (round: number, value: number) => number;

/**
 * The card at `position` in a shuffle of `size` cards, found without laying out the others.
 * A Feistel network permutes the next power of four, and is applied again until it lands in range.
 */
export function shuffled(position: number, size: number, scramble: Scramble): number {
  // Below three bits a half, too few orders are reached evenly.
  const halfBits = Math.max(3, Math.ceil(Math.log2(size) / 2));
  const halfMask = (1 << halfBits) - 1;
  let card = position;
  do {
    let left = card >> halfBits;
    let right = card & halfMask;
    for (let round = 0; round < ROUNDS; round++) [left, right] = [right, left ^ (scramble(round, right) & halfMask)];
    card = (left << halfBits) | right;
  } while (card >= size);
  return card;
}
