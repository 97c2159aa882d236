const INTERVAL = 350;
const REACH = 20;

/** A tap can put another control under the finger: a dialog's backdrop, "Play again". The second tap must not press it. */
export function ignoreSecondTaps(): void {
  let last: { event: MouseEvent; control: Element; purpose: string | null } | undefined;

  function onClick(event: MouseEvent): void {
    const target = event.target as Element;
    // The keys count as one control, since they never move. A keyboard's clicks have no `detail`.
    const control = target.closest(".keys, .rack") ?? target.closest("a, button, label") ?? target;
    if (event.detail === 0) return;
    // A first tap can also change what the same control does.
    const purpose = control.getAttribute("data-purpose");
    const isStray =
      last &&
      (last.control !== control || last.purpose !== purpose) &&
      event.timeStamp - last.event.timeStamp < INTERVAL &&
      Math.hypot(event.x - last.event.x, event.y - last.event.y) < REACH;
    if (isStray) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else last = { event, control, purpose };
  }
  addEventListener("click", onClick, { capture: true });
  // Two taps with typing between them are no double tap, however quick.
  addEventListener("keydown", () => (last = undefined));
}
