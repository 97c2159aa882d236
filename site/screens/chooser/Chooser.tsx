import type { JSX } from "preact";
import type { KeyboardOptions } from "../../games/appearance.ts";
import type { Problem } from "../../platform/api.ts";
import { navigate } from "../../platform/navigation.ts";
import { type Appearance, changeSettings } from "../../platform/settings.ts";
import type { Plan } from "../../session/plan.ts";
import { text } from "../../text/dialogs.ts";
import { text as playText } from "../../text/play.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Dialog, type DialogProps } from "../../ui/Dialog.tsx";
import { KeyboardChoices } from "../../ui/KeyboardChoices.tsx";
import { addressOf, choiceAt, classPathOf, type GameChoice, modesFor, plainChoice } from "./choice.ts";
import { Lists } from "./Lists.tsx";

interface Props extends DialogProps {
  plan: Plan;
  failure: Problem | undefined;
  appearance: Appearance;
}

export function Chooser({ plan, failure, appearance, onClose }: Props): JSX.Element {
  const choice = choiceAt(new URL(location.href), plan, failure);

  function choose(chosen: GameChoice): void {
    if (!chosen.isLesson) changeSettings({ home: addressOf(plainChoice(chosen)) });
    navigate(addressOf(chosen));
  }

  function play(): void {
    // With nothing changed, it must still lead away from an address that does not play.
    if (failure || ("options" in plan && plan.options.mode !== choice.mode)) choose(choice);
    onClose();
  }

  function chooseList(chosen: GameChoice): void {
    choose(chosen);
    onClose();
  }

  const classAddress = failure ? undefined : classPathOf(plan, location.pathname);
  const actions = (
    <>
      {classAddress && (
        <a class="button" href={classAddress} onClick={onClose}>
          {text.playWithClass}
        </a>
      )}
      <button type="button" class="button primary" onClick={play}>
        {text.chooser.play}
      </button>
    </>
  );

  return (
    <Dialog title={playText.chooseGame} onClose={onClose} actions={actions}>
      <Choice
        legend={text.chooser.game}
        options={playText.modes}
        offered={modesFor(choice)}
        value={choice.mode}
        onChange={(mode) => choose({ ...choice, mode })}
      />
      <p class="note">
        {text.chooser.about[choice.mode]} {choice.isLesson && text.chooser.lessonNote}
      </p>
      {!choice.isLesson && (
        <>
          <Choice
            legend={text.chooser.difficulty}
            options={text.chooser.difficulties}
            value={choice.difficulty}
            onChange={(difficulty) => choose({ ...choice, difficulty })}
          />
          <h3>{text.chooser.words}</h3>
          <Lists choice={choice} isPlayingOne={plan.kind === "list"} onChoose={chooseList} />
        </>
      )}
      <Choice
        legend={text.chooser.picture}
        options={text.chooser.pictures}
        value={appearance.picture}
        onChange={(picture) => changeSettings({ picture })}
      />
      <KeyboardChoices
        value={{
          letters: appearance.smallLetters ? "small" : "capital",
          keys: appearance.alphabetical ? "alphabetical" : "usual",
        }}
        onChange={changeKeyboard}
      />
    </Dialog>
  );
}

function changeKeyboard({ letters, keys }: KeyboardOptions): void {
  changeSettings(letters ? { smallLetters: letters === "small" } : { alphabetical: keys === "alphabetical" });
  // Her choice beats the link's.
  const address = new URL(location.href);
  address.searchParams.delete(letters ? "letters" : "keys");
  if (address.href !== location.href) navigate(address.href, "replaceState");
}
