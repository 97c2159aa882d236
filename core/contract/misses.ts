/** Apart from the other limits, which the first game does not need to load. */
export const MOST_MISSES = 26;
export const USUAL_MISSES = 7;
