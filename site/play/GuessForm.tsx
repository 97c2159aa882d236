import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { GameView } from "../../core/contract/replies.ts";
import { Icon } from "../ui/Icon.tsx";
import type { Typing } from "./use-typing.ts";

export function GuessForm({ game, typing }: { game: GameView; typing: Typing }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const { isWord, draft } = typing;
  const hasRounds = game.mode === "guess-the-word";

  function toggleWholeWord(): void {
    typing.setWholeWord(!isWord);
    if (!isWord) field.current?.focus();
  }

  return (
    <form
      class="row"
      onSubmit={(event) => {
        event.preventDefault();
        typing.submit();
      }}
    >
      <div class="field">
        <input
          ref={field}
          aria-label={isWord ? "Guess the word" : "Guess a letter"}
          placeholder={isWord ? "The word" : "A letter"}
          value={draft}
          onInput={(event) => typing.setDraft(event.currentTarget.value)}
          lang={game.language}
          dir="auto"
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="send"
        />
        {isWord && (
          <button type="button" class="plain" onClick={typing.erase} onMouseDown={(event) => event.preventDefault()}>
            <Icon name="erase" label="Erase" />
          </button>
        )}
      </div>
      <button
        type="submit"
        class={isWord ? "button primary" : "button"}
        // An empty word passes, which a double tap here must not do. Enter still does.
        onClick={(event) => hasRounds && isWord && !draft && event.detail > 0 && event.preventDefault()}
      >
        Guess
      </button>
      {hasRounds ? (
        <button type="button" class="button" aria-disabled={!isWord} onClick={() => isWord && typing.submit("")}>
          Pass
        </button>
      ) : (
        <button type="button" class="button" onClick={toggleWholeWord}>
          {isWord ? "Cancel" : "Whole word"}
        </button>
      )}
    </form>
  );
}
