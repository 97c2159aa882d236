import { computed } from "@preact/signals";
import { render } from "preact";
import { delayAfter } from "../../core/base/time.ts";
import { isResumed, route, startNavigation } from "../platform/navigation.ts";
import { storeHere } from "../platform/offline.ts";
import { pause } from "../platform/retry.ts";
import { controllers, startSending } from "../session/browser.ts";
import { withHome } from "../session/home.ts";
import { planAt } from "../session/own-words.ts";
import { language, loadSentences, notLoaded, pickLanguage } from "../text/text.ts";
import { ignoreSecondTaps } from "../ui/double-tap.ts";
import { App } from "./App.tsx";

/** Without its sentences the page says so, and asks for them again. */
async function start(): Promise<void> {
  const hasLoaded = (): Promise<boolean> =>
    loadSentences("player").then(
      () => true,
      () => false,
    );
  for (let tries = 1; !(await hasLoaded()); tries++) {
    render(
      <p class="toast" role="alert" dir="auto">
        {notLoaded()}
      </p>,
      document.body,
    );

    await pause(delayAfter(tries));
  }
  render(<App />, document.body);
  const tag = computed(() => language.value.tag);
  tag.subscribe(storeHere);
}

pickLanguage(new URL(location.href), isResumed);
ignoreSecondTaps();
startNavigation(withHome);
startSending();
void start();

// The game is dealt while the sentences load.
const first = route.peek();
if (first.screen === "play") {
  const plan = planAt(first.game);
  controllers.for(plan.key).open(plan);
}
