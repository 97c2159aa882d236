import type { JSX } from "preact";
import { MyRooms } from "../../classroom/MyRooms.tsx";
import { useHasRooms } from "../../classroom/on-server.ts";
import { useTitle } from "../../platform/navigation.ts";
import { linkOptionsIn } from "../../platform/routes.ts";
import { text } from "../../text/create.ts";
import { text as playText } from "../../text/play.ts";
import "../../ui/forms.css";
import { lazyModule } from "../../ui/lazy.tsx";
import "../../ui/page.css";
import "./create.css";
import "./editor/editor.css";
import { Challenge } from "./Challenge.tsx";
import { MyLists } from "./MyLists.tsx";
import { QrScreen } from "./QrScreen.tsx";
import { SharedList } from "./SharedList.tsx";

// Here, or it would be asked for only once the editor had come.

const editor = lazyModule(() => import("./editors.ts"), "teacher");
const NewList = canReadFiles() ? editor("NewList") : BrowserTooOld;
const EditList = canReadFiles() ? editor("EditList") : EditingTooOld;

/** The screens of /create, told apart by the fragment, which never reaches the server. */
export function Create({ address }: { address: URL }): JSX.Element {
  useTitle(playText.makeList);
  const hasRooms = useHasRooms();
  const fragment = new URLSearchParams(address.hash.slice(1));
  const [edit, share, qr] = ["edit", "share", "qr"].map((name) => fragment.get(name));

  if (qr) return <QrScreen id={qr} options={{ ...linkOptionsIn(fragment), showsClue: fragment.has("clue") }} />;
  if (fragment.has("edit"))
    return <EditList key={address.hash} id={edit ?? ""} keyInLink={fragment.get("key") ?? ""} />;
  if (share) return <SharedList id={share} after={(["merged", "edited"] as const).find((how) => fragment.has(how))} />;

  const isChallenge = fragment.has("challenge");
  return (
    <div class="page wide">
      <h1>{text.heading}</h1>
      <div class="segments">
        <a href="/create" aria-current={!isChallenge && "page"}>
          {text.listTab}
        </a>
        <a href="/create#challenge" aria-current={isChallenge && "page"}>
          {text.challengeTab}
        </a>
      </div>
      {isChallenge ? <Challenge /> : <NewList />}
      <MyLists />
      {hasRooms && <MyRooms />}
    </div>
  );
}

function BrowserTooOld(): JSX.Element {
  return <p class="notice">{text.browserTooOld}</p>;
}

function EditingTooOld(): JSX.Element {
  return (
    <div class="page">
      <h1>{text.editing.heading}</h1>
      <BrowserTooOld />
    </div>
  );
}

/** The reader of word files needs lookbehind in patterns (Safari 16.4) and Intl.Segmenter (Firefox 125). */
export function canReadFiles(): boolean {
  // The build turns this pattern into a call, so an old browser fails here and not on loading the file.
  try {
    return /(?<=a)/.test("a") && "Segmenter" in Intl;
  } catch {
    return false;
  }
}
