import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../core/contract/replies.ts";
import { text } from "../text/text.ts";
import { Icon } from "../ui/Icon.tsx";
import type { Typing } from "./use-typing.ts";

export function GuessForm({ game, typing }: { game: Game; typing: Typing }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const { isWord, draft } = typing;
  const hasRounds = game.turn !== "any";
  const [isUnfolded, setUnfolded] = useState(false);
  useLayoutEffect(() => void (isUnfolded && field.current?.focus()), [isUnfolded]);

  // A browser follows only the caret, and the on-screen keys type without one.
  useLayoutEffect(() => {
    const input = field.current;
    if (!input || input.selectionEnd !== draft.length) return;
    input.scrollLeft = getComputedStyle(input).direction === "rtl" ? -input.scrollWidth : input.scrollWidth;
  }, [draft]);

  // On the button, which Enter clicks too, since a sandboxed frame may never let a form submit.
  function submit(event: Event): void {
    event.preventDefault();
    typing.submit();
  }

  function toggleWholeWord(): void {
    typing.setWholeWord(!isWord);
    if (!isWord) field.current?.focus();
  }

  // The keys are quicker on a touch screen, where the field would only bring up the device's own.
  if (!isWord && !isUnfolded && matchMedia("(pointer: coarse)").matches) {
    return (
      <div class="row folded">
        <button type="button" class="link" onClick={() => setUnfolded(true)}>
          {text.player.typeLetter}
        </button>
        {!hasRounds && (
          <button type="button" class="button" onClick={toggleWholeWord}>
            {text.player.wholeWord}
          </button>
        )}
      </div>
    );
  }

  return (
    <form class="row">
      <div class="field">
        <input
          ref={field}
          aria-label={isWord ? text.player.wordField : text.player.letterField}
          placeholder={isWord ? text.player.wordPlaceholder : text.player.letterPlaceholder}
          value={draft}
          onInput={(event) => typing.setDraft(event.currentTarget.value)}
          lang={game.language}
          dir="auto"
          autocomplete="off"
          autocapitalize="off"
          autoCorrect="off"
          spellcheck={false}
          enterkeyhint="send"
        />
        {isWord && (
          <button type="button" class="plain" onClick={typing.erase} onMouseDown={(event) => event.preventDefault()}>
            <Icon name="erase" label={text.player.erase} />
          </button>
        )}
      </div>
      <button
        type="submit"
        onClick={submit}
        data-purpose={draft ? "send" : "remind"}
        class={isWord ? "button primary" : "button"}
      >
        {text.player.guess}
      </button>
      {hasRounds ? (
        <button type="button" id="pass" class="button" aria-disabled={!isWord} onClick={() => isWord && typing.pass()}>
          {text.player.pass}
        </button>
      ) : (
        <button type="button" class="button" onClick={toggleWholeWord}>
          {isWord ? text.player.cancel : text.player.wholeWord}
        </button>
      )}
    </form>
  );
}
