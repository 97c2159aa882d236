import type { FunctionComponent, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { navigate, useTitle } from "../../navigation.ts";
import { redraw } from "../../redraw.ts";
import { explain, text } from "../../text/host.ts";
import { text as playText } from "../../text/play.ts";
import { Alert } from "../../ui/Alert.tsx";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { resultsPath } from "../addresses.ts";
import { type Hosted, hostedOf } from "./hosted.ts";
import { LiveResults } from "./live-results.ts";
import { findMyRoom, forgetRoom, hasExpired, myRooms, rememberRoom } from "./my-rooms.ts";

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

  if (live && results && mine) {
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
        <Screen hosted={hostedOf(mine, results, live)} />
      </>
    );
  }

  function forget(): void {
    forgetRoom(code);
    navigate("/create", "replaceState");
  }

  const isGone = refusal?.reason === "room_not_found";
  const why = isGone && mine && hasExpired(mine) ? text.expired(mine.expires) : refusal && explain(refusal);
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
