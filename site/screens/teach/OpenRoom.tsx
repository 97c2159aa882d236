import type { FunctionComponent, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type ClassAddress, classPath } from "../../classroom/addresses.ts";
import { findMyRoom, forgetRoom, hasExpired, myRooms, rememberRoom, setHidesNames } from "../../classroom/my-rooms.ts";
import { troubleLine } from "../../games/wording.ts";
import { untilAnswered } from "../../platform/api.ts";
import { navigate, useTitle } from "../../platform/navigation.ts";
import { localDateAt } from "../../session/calendar.ts";
import { explain, text } from "../../text/text.ts";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { Alert } from "../../ui/forms.tsx";
import type { Hosted } from "./hosted.ts";
import { LiveResults } from "./live-results.ts";

interface Props {
  address: ClassAddress;
  Screen: FunctionComponent<{ hosted: Hosted }>;
}

/** Follows a room with its key, from this browser or from a private link, and draws a screen once there are results. */
export function OpenRoom({ address, Screen }: Props): JSX.Element {
  // On a new device, her keys may still be on their way.
  const hostKey = address.hostKey?.replace(/[^\w-]/g, "") || findMyRoom(address.code)?.hostKey;
  return <Following key={hostKey} address={address} hostKey={hostKey} Screen={Screen} />;
}

function Following({ address, hostKey, Screen }: Props & { hostKey?: string }): JSX.Element {
  const { code, page, task, pupil, hostKey: keyInLink } = address;
  const mine = findMyRoom(code);

  const [live] = useState(() => hostKey && new LiveResults(code, hostKey, task));
  const { results, trouble, refusal } = live ? live.shown.value : {};
  useTitle(results?.room.title);
  useEffect(() => {
    if (!live) return;
    live.start();
    return () => live.stop();
  }, []);

  // A link's key is kept only once it has worked, and then leaves the address bar, unless a reload would need it.
  useEffect(() => {
    if (!results || !hostKey) return;
    rememberRoom(results.room, hostKey);
    if (keyInLink && myRooms.isSaved) navigate(classPath(code, { page, task, pupil }), "replaceState");
  }, [results?.room.title, results?.room.expires]);

  const hidesNames = mine?.hidesNames ?? results?.room.hidesNames ?? false;
  const hosted = live && results && mine ? { address, mine, results, hidesNames, live } : undefined;
  const unsent = hosted?.mine.hidesNames;
  useEffect(() => {
    if (!live || unsent === undefined) return undefined;
    const wanted = new AbortController();
    untilAnswered(() => live.change("", { hidesNames: unsent }), undefined, wanted.signal).then(
      () => wanted.signal.aborted || setHidesNames(code, undefined),
      () => {},
    );
    return () => wanted.abort();
  }, [unsent]);

  if (hosted && mine) {
    return (
      <>
        {trouble && (
          <p class="warning" role="alert">
            {text.teacher.outOfDate(explain(trouble))}
          </p>
        )}
        {!myRooms.isSaved && !keyInLink && (
          <div class="warning key-at-risk">
            {text.teacher.keyNotKept}
            <CopyButton
              value={location.origin + classPath(code, { key: mine.hostKey })}
              label={text.teacher.copyPrivateLink}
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
    navigate("/teach", "replaceState");
  }

  const isGone = refusal?.reason === "room_not_found";
  const why =
    isGone && mine && hasExpired(mine) ? text.teacher.expired(localDateAt(mine.expires)) : refusal && explain(refusal);
  return (
    <div class="page">
      <h1 dir="auto">{mine?.title ?? text.teacher.results}</h1>
      <Alert>{live ? why : text.teacher.noKey}</Alert>
      {live && !refusal && <p role="status">{trouble ? troubleLine(trouble) : text.player.loading}</p>}
      {refusal?.reason === "task_not_found" && (
        <a class="button" href={classPath(code)}>
          {text.teacher.results}
        </a>
      )}
      {isGone && mine && (
        <button type="button" class="button" onClick={forget}>
          {text.teacher.forget}
        </button>
      )}
    </div>
  );
}
