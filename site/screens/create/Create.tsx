import type { JSX } from "preact";
import { useSync } from "../../classroom/home-link.ts";
import { useTitle } from "../../platform/navigation.ts";
import type { RouteTo } from "../../platform/routes.ts";
import { text } from "../../text/text.ts";
import { lazy } from "../../ui/lazy.tsx";
import "../../ui/page.css";
import "./create.css";
import "./editor/editor.css";
import { Challenge } from "./Challenge.tsx";

// The editor needs the reader, and so loads apart from the rest, which an old browser can still use.
const editors = async () => (await import("./editors.tsx")).ready();
const NewList = canReadFiles() ? lazy(async () => (await editors()).NewList, "teacher") : BrowserTooOld;
const EditList = canReadFiles() ? lazy(async () => (await editors()).EditList, "teacher") : EditingTooOld;

export function Create({ fragment }: RouteTo<"create">): JSX.Element {
  useTitle(text.teacher.heading);
  useSync();
  const { edit: id, key = "", for: classCode } = Object.fromEntries(fragment);
  if (id !== undefined) return <EditList key={id + key} id={id} keyInLink={key} />;
  const isChallenge = fragment.has("challenge");
  return (
    <div class="page wide">
      <h1>{classCode ? text.teacher.home.newWords : text.teacher.heading}</h1>
      {!classCode && (
        <div class="segments">
          <a href="/create" aria-current={!isChallenge && "page"}>
            {text.teacher.listTab}
          </a>
          <a href="/create#challenge" aria-current={isChallenge && "page"}>
            {text.teacher.challengeTab}
          </a>
        </div>
      )}
      {isChallenge ? <Challenge /> : <NewList classCode={classCode} />}
    </div>
  );
}

function BrowserTooOld(): JSX.Element {
  return <p class="notice">{text.teacher.browserTooOld}</p>;
}

function EditingTooOld(): JSX.Element {
  return (
    <div class="page">
      <h1>{text.teacher.editing.heading}</h1>
      <BrowserTooOld />
    </div>
  );
}

/** The reader of word files needs lookbehind in patterns (Safari 16.4) and Intl.Segmenter (Firefox 125). */
function canReadFiles(): boolean {
  // The build turns this pattern into a call, so an old browser fails here and not on loading the file.
  try {
    return /(?<=a)/.test("a") && "Segmenter" in Intl;
  } catch {
    return false;
  }
}
