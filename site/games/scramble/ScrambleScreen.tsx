import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { spell } from "../../../core/languages/alphabet.ts";
import { focusMain } from "../../platform/navigation.ts";
import { text } from "../../text/text.ts";
import { Ending } from "../Ending.tsx";
import { HearWord } from "../Hear.tsx";
import type { GameProps } from "../views.ts";
import { casingOf, spokenClue } from "../wording.ts";
import { Cue, Status, TrueSpelling, useLooseKeys } from "../writing/parts.tsx";

/** A finger that has moved this many pixels is dragging, and not tapping. */
const DRAG = 8;

/** Tiles to tap, type or drag into their places. */
export function ScrambleScreen({ plan, saved, trouble, appearance, controller, onSummary }: GameProps): JSX.Element {
  const { view, outbox, notice } = saved;
  const { scramble: sentences } = text.learner;
  const tiles = view.tiles ?? [];
  /** For each of the word's letters, the tile that lies there. */
  const [placed, setPlaced] = useState<(number | undefined)[]>(() => tiles.map(() => undefined));
  const isPlaying = view.status === "playing";
  const isFull = !placed.includes(undefined);
  const shown = (tile: number | undefined): string =>
    casingOf(appearance.smallLetters, view.language)(tiles[tile ?? -1] ?? "");

  /** Whatever lay there goes to where this tile came from. */
  function put(tile: number, place = placed.indexOf(undefined)): void {
    setPlaced(placed.map((other, at) => (at === place ? tile : other === tile ? placed[place] : other)));
  }
  const takeBack = (place: number): void => setPlaced(placed.map((tile, at) => (at === place ? undefined : tile)));

  const letterPlaces = view.slots.flatMap((slot, at) => (slot === null ? at : []));
  function check(): void {
    const guess = view.slots.map((slot, at) => slot ?? tiles[placed[letterPlaces.indexOf(at)] ?? -1]).join("");
    if (isFull && outbox.length === 0) controller.play({ type: "word", guess });
  }

  useLooseKeys((event) => {
    if (!isPlaying) return;
    const free = tiles.flatMap((_, tile) => (placed.includes(tile) ? [] : tile));
    const typed = spell(event.key, { language: view.language, keys: view.alphabet });
    const tile =
      free.find((one) => tiles[one] === typed) ??
      free.find((one) => typed.length === 1 && tiles[one]?.normalize("NFD").startsWith(typed));
    if (event.key === "Backspace") takeBack(placed.findLastIndex((one) => one !== undefined));
    else if (event.key === "Enter" && !(event.target as Element).matches("a, button")) check();
    else if (tile !== undefined) put(tile);
    else return;
    event.preventDefault();
    focusMain();
  });
  useLayoutEffect(focusMain, []);

  const dragging = useDragging((tile, place) =>
    place === undefined ? takeBack(placed.indexOf(tile)) : put(tile, place),
  );

  function statusLine(): string {
    if (!isPlaying) return view.status === "won" ? text.learner.right : text.learner.spell.thisIsHow;
    if (notice?.type !== "outcome") return sentences.start;
    const { kind, guess } = notice.outcome;
    return kind === "other-word"
      ? sentences.otherWord(guess)
      : kind === "repeat"
        ? text.player.repeat(guess)
        : `${text.learner.notQuite} ${sentences.again}`;
  }

  const words: number[][] = [[]];
  for (const [at, slot] of view.slots.entries()) {
    if (slot === " ") words.push([]);
    else words.at(-1)?.push(at);
  }
  const soFar = placed.map((tile) => tiles[tile ?? -1] ?? text.player.blank).join(", ");
  return (
    <div
      class={`writing ${view.status}`}
      style={{ "--across": Math.min(10, Math.max(6, ...words.map(({ length }) => length))) }}
    >
      <Cue game={view}>
        {!isPlaying && <TrueSpelling game={view} word={view.spelling.join("")} />}
        {!isPlaying && <HearWord game={view} />}
      </Cue>
      <Status saved={saved} trouble={trouble} own={statusLine()}>
        {isPlaying ? `${spokenClue(view) ?? ""} ${sentences.tiles(tiles.join(", "))}` : view.spelling.join("")}
      </Status>
      {isPlaying ? (
        <>
          <fieldset
            class="rack places"
            aria-label={text.player.board(soFar)}
            lang={view.language}
            dir={view.direction}
            translate={false}
          >
            {words.map((word) => (
              <span key={word[0]}>
                {word.map((at) => {
                  const place = letterPlaces.indexOf(at);
                  const tile = placed[place];
                  if (place < 0)
                    return (
                      <span key={at} class="fixed">
                        {view.slots[at]}
                      </span>
                    );
                  if (tile === undefined) return <span key={at} class="tile empty" data-place={place} />;
                  return (
                    <button
                      key={at}
                      type="button"
                      class="tile"
                      data-place={place}
                      aria-label={sentences.takeBack(shown(tile))}
                      {...dragging(tile, () => {
                        takeBack(place);
                        focusMain();
                      })}
                    >
                      {shown(tile)}
                    </button>
                  );
                })}
              </span>
            ))}
          </fieldset>
          <p class="unseen" aria-live="polite">
            {placed.some((tile) => tile !== undefined) && soFar}
          </p>
          <fieldset
            class="rack"
            aria-label={text.player.letters}
            lang={view.language}
            dir={view.direction}
            translate={false}
          >
            {tiles.map((_, tile) => (
              <button
                key={tile}
                type="button"
                class="tile"
                aria-disabled={placed.includes(tile)}
                {...dragging(tile, () => placed.includes(tile) || put(tile))}
              >
                {shown(tile)}
              </button>
            ))}
          </fieldset>
          <div class="row ending">
            <button type="button" class="button" onClick={() => controller.play({ type: "give-up" })}>
              {text.learner.showMe}
            </button>
            <button type="button" class="button primary" aria-disabled={!isFull} onClick={check}>
              {text.learner.check}
            </button>
          </div>
        </>
      ) : (
        <Ending plan={plan} saved={saved} onNext={() => controller.dealNext()} onSummary={onSummary} />
      )}
    </div>
  );
}

type Handlers = Pick<
  JSX.IntrinsicElements["button"],
  "onPointerDown" | "onPointerMove" | "onPointerUp" | "onPointerCancel" | "onClick"
>;

/** Gives a tile's handlers. `onDrop` has no place if the tile was let go outside the word. */
function useDragging(
  onDrop: (tile: number, place: number | undefined) => void,
): (tile: number, onTap: () => void) => Handlers {
  const drag = useRef<{ x: number; y: number; hasMoved?: boolean; isOver?: boolean }>(undefined);
  function letGo(element: HTMLElement): void {
    element.style.transform = "";
    if (drag.current) drag.current.isOver = true;
  }
  return (tile, onTap) => ({
    onPointerDown({ clientX: x, clientY: y, pointerId, currentTarget }) {
      drag.current = { x, y };
      currentTarget.setPointerCapture(pointerId);
    },
    onPointerMove({ clientX, clientY, currentTarget }) {
      if (!drag.current || drag.current.isOver) return;
      const [across, down] = [clientX - drag.current.x, clientY - drag.current.y];
      drag.current.hasMoved ||= Math.hypot(across, down) > DRAG;
      if (drag.current.hasMoved) currentTarget.style.transform = `translate(${across}px, ${down}px)`;
    },
    onPointerUp({ clientX, clientY, currentTarget }) {
      letGo(currentTarget);
      if (!drag.current?.hasMoved) return;
      const place = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-place]")?.dataset.place;
      onDrop(tile, place === undefined ? undefined : Number(place));
    },
    onPointerCancel: ({ currentTarget }) => letGo(currentTarget),
    // A keyboard's click has no detail.
    onClick: ({ detail }) => void ((detail === 0 || !drag.current?.hasMoved) && onTap()),
  });
}
