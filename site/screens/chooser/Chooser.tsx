import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Mode } from "../../../core/contract/names.ts";
import { DEFAULT_LIST } from "../../../core/lists/ids.ts";
import { navigate, route } from "../../platform/navigation.ts";
import { type KeyboardOptions, queryOf, withQuery } from "../../platform/routes.ts";
import { changeSettings } from "../../platform/settings.ts";
import { controllers } from "../../session/browser.ts";
import { planAt } from "../../session/own-words.ts";
import { appearanceOf, dailyPlan } from "../../session/plan.ts";
import { text } from "../../text/text.ts";
import { Dialog, type DialogProps } from "../../ui/Dialog.tsx";
import { Choice, KeyboardChoices } from "../../ui/forms.tsx";
import { Lists } from "../../ui/Lists.tsx";
import { addressOf, choiceAt, classPathOf, type GameChoice, modesFor, pathOf, plainChoice } from "./choice.ts";

export function Chooser({ onClose }: DialogProps): JSX.Element {
  const shown = route.value;
  const address = shown.screen === "play" ? shown.game : undefined;
  const plan = address ? planAt(address) : dailyPlan("");
  const { failure } = controllers.for(plan.key).state().status;
  const appearance = appearanceOf(plan, Object.fromEntries(address?.query ?? []));
  const choice = choiceAt(address, plan, failure);

  // Only once she has stayed with it: Back takes her to where she was, and changes nothing.
  const latest = useRef<GameChoice>(undefined);
  useLayoutEffect(
    () => () => {
      const chosen = latest.current;
      const isStill = chosen && !chosen.isLesson && location.pathname + location.search === addressOf(chosen);
      if (isStill) changeSettings({ home: addressOf(plainChoice(chosen)) });
    },
    [],
  );

  function choose(chosen: GameChoice): void {
    latest.current = chosen;
    navigate(addressOf(chosen));
  }

  function changeKeyboard({ letters, keys }: KeyboardOptions): void {
    changeSettings(letters ? { smallLetters: letters === "small" } : { alphabetical: keys === "alphabetical" });
    // Her choice beats the link's.
    const option = letters ? "letters" : "keys";
    const plainer = new URL(location.href);
    plainer.searchParams.delete(option);
    latest.current &&= { ...latest.current, [option]: undefined };
    if (plainer.href !== location.href) navigate(plainer.href, "replaceState");
  }

  function play(): void {
    // With nothing changed, it must still lead away from an address that does not play.
    if (failure || ("options" in plan && plan.options.mode !== choice.mode)) choose(choice);
    onClose();
  }

  const withList = (id: string): GameChoice => ({ ...plainChoice(choice), path: pathOf(id) });

  function chooseList(id: string): void {
    choose(withList(id));
    onClose();
  }

  const classAddress = failure ? undefined : classPathOf(plan, address?.own);
  const actions = (
    <>
      {classAddress && (
        <a class="button" href={classAddress} onClick={onClose}>
          {text.explorer.playWithClass}
        </a>
      )}
      <button type="button" class="button primary" onClick={play}>
        {text.explorer.chooser.play}
      </button>
    </>
  );

  return (
    <Dialog title={text.player.chooseGame} onClose={onClose} actions={actions}>
      <Choice
        legend={text.explorer.chooser.game}
        options={text.player.modes as Record<Mode, string>}
        offered={modesFor(choice)}
        value={choice.mode}
        onChange={(mode) => choose({ ...choice, mode })}
      />
      <p class="note">
        {text.explorer.chooser.about[choice.mode]} {choice.isLesson && text.explorer.chooser.lessonNote}
      </p>
      <a
        class="button"
        href={withQuery(choice.path, queryOf({ ...choice, mode: "learn", showsClue: false }))}
        onClick={onClose}
      >
        {text.explorer.chooser.learn}
      </a>
      {!choice.isLesson && (
        <>
          <Choice
            legend={text.explorer.chooser.difficulty}
            options={text.explorer.chooser.difficulties}
            value={choice.difficulty}
            onChange={(difficulty) => choose({ ...choice, difficulty })}
          />
          <h3>{text.explorer.chooser.words}</h3>
          <Lists
            addressFor={(id) => addressOf(withList(id))}
            current={plan.kind === "list" ? (plan.options.list ?? DEFAULT_LIST) : undefined}
            onChoose={chooseList}
          />
        </>
      )}
      <Choice
        legend={text.explorer.chooser.picture}
        options={text.explorer.chooser.pictures}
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
