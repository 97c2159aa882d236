import { useReducer } from "preact/hooks";

let listener: (() => void) | undefined;

/** Draws the page again, after a change to what is kept outside its components: storage, a game, the address. */
export function redraw(): void {
  listener?.();
}

/** For the root component. */
export function useRedraws(): void {
  const [, count] = useReducer<number, void>((drawn) => drawn + 1, 0);
  listener = count;
}
