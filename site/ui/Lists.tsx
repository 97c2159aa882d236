import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ListsReply } from "../../core/contract/replies.ts";
import type { ListSummary } from "../../core/lists/word-list.ts";
import { isPlainClick } from "../platform/navigation.ts";
import { isStoredHere } from "../platform/offline.ts";
import { explain, language, languageName, text } from "../text/text.ts";
import { useFetched } from "./requests.ts";
import "./lists.css";

interface Props {
  addressFor(listId: string): string;
  current?: string;
  /** In place of following the link. */
  onChoose?(listId: string): void;
}

/** The server's lists, a group for each language. */
export function Lists({ addressFor, current, onChoose }: Props): JSX.Element {
  const { reply, trouble } = useFetched<ListsReply>("/lists");
  const [stored, setStored] = useState<ListSummary[]>();
  useEffect(() => {
    if (!trouble || !isStoredHere()) return;
    fetch(`/offline/${language.value.tag}.json`)
      .then((response) => response.json())
      .then(setStored, () => {});
  }, [Boolean(trouble)]);
  if (trouble && !stored) return <p role="alert">{text.player.retrying(explain(trouble))}</p>;
  const lists = reply?.lists ?? stored ?? [];

  function chip({ id, title, language }: ListSummary): JSX.Element {
    const onClick = (event: MouseEvent): void => {
      if (!onChoose || !isPlainClick(event)) return;
      event.preventDefault();
      onChoose(id);
    };
    return (
      <li key={id}>
        <a href={addressFor(id)} lang={language} dir="auto" aria-current={id === current} onClick={onClick}>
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
