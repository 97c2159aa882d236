import type { FunctionComponent, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { findMyRoom, forgetRoom, hasExpired, myRooms, rememberRoom, setHidesNames } from "../../classroom/my-rooms.ts";
import { isTemporary } from "../../platform/api.ts";
import { navigate, useTitle } from "../../platform/navigation.ts";
import { pause } from "../../platform/retry.ts";
import { resultsPath } from "../../platform/routes.ts";
import { redraw } from "../../redraw.ts";
import { localDateAt } from "../../session/calendar.ts";
import { explain, text } from "../../text/host.ts";
import { text as playText } from "../../text/play.ts";
import { Alert } from "../../ui/Alert.tsx";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { type Hosted, hostedOf } from "./hosted.ts";
import { LiveResults } from "./live-results.ts";

const RETRY_DELAY = 3000;

interface Props {
  code: string;
  keyInLink: string | null | undefined;
  Screen: FunctionComponent<{ hosted: Hosted }>;
}

/** Follows a room with its key, from this browser or from a private link, and draws a screen once there are results. */
export function OpenRoom({ code, keyInLink, Screen }: Props): JSX.Element {
  const mine = findMyRoom(code);
  const hostKey = keyInLink?.replace(/[^\w-]/g, "") || mine?.hostKey;
  const [live] = useState(() => hostKey && new LiveResults(code, hostKey, redraw));
  const { results, trouble, refusal } = live ? live.state : {};
  useTitle(results?.room.title);
  useEffect(() => {
    if (!live) return;
    live.start();
    return () => live.stop();
  }, []);

  // A link's key is kept only once it has worked, and then leaves the address bar, unless a reload would need it.
  useEffect(() => {
    if (!results || !hostKey || !keyInLink) return;
    rememberRoom(results.room, hostKey);
    if (myRooms.isSaved) navigate(resultsPath(code), "replaceState");
  }, [results !== undefined]);

  const hosted = live && results && mine ? hostedOf(mine, results, live) : undefined;
  const unsent = hosted?.mine.hidesNames;
  useEffect(() => {
    const hasChosenAgain = (): boolean => findMyRoom(code)?.hidesNames !== unsent;
    async function send(): Promise<void> {
      while (!hasChosenAgain()) {
        const isSent = await hosted?.editRoom({ hidesNames: unsent }).then(
          () => true,
          (error) => !isTemporary(error),
        );
        if (!isSent) await pause(RETRY_DELAY);
        else if (!hasChosenAgain()) setHidesNames(code, undefined);
      }
    }
    if (unsent !== undefined) void send();
  }, [unsent]);

  if (hosted && mine) {
    return (
      <>
        {trouble && (
          <p class="warning" role="alert">
            {text.outOfDate(explain(trouble))}
          </p>
        )}
        {!myRooms.isSaved && !keyInLink && (
          <div class="warning key-at-risk">
            {text.keyNotKept}
            <CopyButton
              value={location.origin + resultsPath(code, mine.hostKey)}
              label={text.copyPrivateLink}
              isPrimary
            />
          </div>
        )}
        <Screen hosted={hosted} />
      </>
    );
  }

  function forget(): void {
    forgetRoom(code);
    navigate("/create", "replaceState");
  }

  const isGone = refusal?.reason === "room_not_found";
  const why =
    isGone && mine && hasExpired(mine) ? text.expired(localDateAt(mine.expires)) : refusal && explain(refusal);
  return (
    <div class="page">
      <h1 dir="auto">{mine?.title ?? text.results}</h1>
      <Alert>{live ? why : text.noKey}</Alert>
      {live && !refusal && <p role="status">{trouble ? playText.retrying(explain(trouble)) : playText.loading}</p>}
      {isGone && mine && (
        <button type="button" class="button" onClick={forget}>
          {text.forget}
        </button>
      )}
    </div>
  );
}
