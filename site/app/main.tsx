import { render } from "preact";
import { startNavigation } from "../platform/navigation.ts";
import { pause } from "../platform/retry.ts";
import { startSending } from "../session/browser.ts";
import { chooseLanguage, loadSentences } from "../text/text.ts";
import { ignoreSecondTaps } from "../ui/double-tap.ts";
import { isServerThere } from "../ui/lazy.tsx";
import { App } from "./App.tsx";

/** Longer once a reload has been tried, which leaves a state in the history. */
const RETRY_DELAY = history.state ? 15_000 : 2000;

/** Without its sentences the page is blank, and some browsers ask for a failed script again only after a reload. */
async function reloadOnceOnline(): Promise<void> {
  do await pause(RETRY_DELAY);
  while (!(await isServerThere()));
  location.reload();
}

chooseLanguage();
loadSentences("first").catch(reloadOnceOnline);
ignoreSecondTaps();
startNavigation();
startSending();
// Not after the sentences, so that the game is dealt while they load.
render(<App />, document.body);
