import type { JSX } from "preact";
import type { ListsReply } from "../../core/contract/replies.ts";
import type { Problem } from "../api.ts";
import { isPlainClick, navigate } from "../navigation.ts";
import { troubleLine } from "../play/wording.ts";
import { type Appearance, changeSettings } from "../settings.ts";
import type { Plan } from "../state/plan.ts";
import { text as dialogText } from "../text/dialogs.ts";
import { text as playText } from "../text/play.ts";
import { Choice } from "../ui/Choice.tsx";
import { Dialog, type DialogProps } from "../ui/Dialog.tsx";
import { useFetched } from "../use-fetched.ts";
import { addressOf, choiceAt, classPathOf, type GameChoice, modesFor, pathOf, plainChoice } from "./choice.ts";
import "./chooser.css";

const text = dialogText.chooser;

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
          {dialogText.playWithClass}
        </a>
      )}
      <button type="button" class="button primary" onClick={play}>
        {text.play}
      </button>
    </>
  );

  return (
    <Dialog title={playText.chooseGame} onClose={onClose} actions={actions}>
      <Choice
        legend={text.game}
        options={playText.modes}
        offered={modesFor(choice)}
        value={choice.mode}
        onChange={(mode) => choose({ ...choice, mode })}
      />
      <p class="note">
        {text.about[choice.mode]} {choice.isLesson && text.lessonNote}
      </p>
      {!choice.isLesson && (
        <>
          <Choice
            legend={text.difficulty}
            options={text.difficulties}
            value={choice.difficulty}
            onChange={(difficulty) => choose({ ...choice, difficulty })}
          />
          <h3>{text.words}</h3>
          <Lists choice={choice} isPlayingOne={plan.kind === "list"} onChoose={chooseList} />
        </>
      )}
      <Choice
        legend={text.picture}
        options={text.pictures}
        value={appearance.picture}
        onChange={(picture) => changeSettings({ picture })}
      />
      <Choice
        legend={text.keys}
        options={text.keyOrders}
        value={appearance.alphabetical ? "alphabetical" : "usual"}
        onChange={(order) => changeSettings({ alphabetical: order === "alphabetical" })}
      />
    </Dialog>
  );
}

interface ListsProps {
  choice: GameChoice;
  isPlayingOne: boolean;
  onChoose(choice: GameChoice): void;
}

function Lists({ choice, isPlayingOne, onChoose }: ListsProps): JSX.Element {
  const { reply, trouble } = useFetched<ListsReply>("/lists");
  if (trouble) return <p role="alert">{troubleLine(trouble)}</p>;
  return (
    <ul class="chips">
      {reply?.lists.map(({ id, title }) => {
        const chosen = { ...plainChoice(choice), path: pathOf(id) };
        const onClick = (event: MouseEvent): void => {
          if (!isPlainClick(event)) return;
          event.preventDefault();
          onChoose(chosen);
        };
        return (
          <li key={id}>
            <a
              href={addressOf(chosen)}
              dir="auto"
              aria-current={isPlayingOne && chosen.path === choice.path}
              onClick={onClick}
            >
              {title}
            </a>
          </li>
        );
      })}
    </ul>
  );
}
