import type { JSX } from "preact";
import type { ListsReply } from "../../../core/contract/replies.ts";
import type { ListSummary } from "../../../core/lists/word-list.ts";
import { troubleLine } from "../../games/wording.ts";
import { isPlainClick } from "../../platform/navigation.ts";
import { language, languageName } from "../../text/text.ts";
import { useFetched } from "../../ui/requests.ts";
import { addressOf, type GameChoice, pathOf, plainChoice } from "./choice.ts";
import "./chooser.css";

interface Props {
  choice: GameChoice;
  isPlayingOne: boolean;
  onChoose(choice: GameChoice): void;
}

/** The server's lists, a group for each language. */
export function Lists({ choice, isPlayingOne, onChoose }: Props): JSX.Element {
  const { reply, trouble } = useFetched<ListsReply>("/lists");
  if (trouble) return <p role="alert">{troubleLine(trouble)}</p>;
  const lists = reply?.lists ?? [];

  function chip({ id, title, language }: ListSummary): JSX.Element {
    const chosen = { ...plainChoice(choice), path: pathOf(id) };
    const onClick = (event: MouseEvent): void => {
      if (!isPlainClick(event)) return;
      event.preventDefault();
      onChoose(chosen);
    };
    const isCurrent = isPlayingOne && chosen.path === choice.path;
    return (
      <li key={id}>
        <a href={addressOf(chosen)} lang={language} dir="auto" aria-current={isCurrent} onClick={onClick}>
          {title}
        </a>
      </li>
    );
  }

  return (
    <div class="list-groups">
      {languagesOf(lists).map((tag) => (
        <div key={tag}>
          <h4>{languageName(tag)}</h4>
          <ul class="chips">{lists.filter((list) => primaryOf(list.language) === tag).map(chip)}</ul>
        </div>
      ))}
    </div>
  );
}

function primaryOf(tag: string): string {
  return tag.replace(/-.*/, "").toLowerCase();
}

/** The interface's, then the browser's, then English, which has the most lists, and then the rest by name. */
function languagesOf(lists: ListSummary[]): string[] {
  const offered = lists.map((list) => primaryOf(list.language));
  offered.sort((a, b) => languageName(a).localeCompare(languageName(b), language.value.locale));
  const hers = [language.value.tag, ...navigator.languages, "en"].map(primaryOf);
  return [...new Set([...hers, ...offered])].filter((tag) => offered.includes(tag));
}
