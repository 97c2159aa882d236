/** Waits before another try, but no longer than until the connection is back. */
export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      removeEventListener("online", end);
      resolve();
    };
    addEventListener("online", end);
    setTimeout(end, milliseconds);
  });
}

const LONGEST_REQUEST = 15_000;

/** A signal that ends what takes too long. Safari 15 has no `AbortSignal.timeout`. */
export function timeLimit(milliseconds = LONGEST_REQUEST): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}

/** To race against what has no time limit of its own, such as a script whose download has stalled. */
export function tooLong(milliseconds?: number): Promise<never> {
  return new Promise((_, reject) => timeLimit(milliseconds).addEventListener("abort", reject));
}
