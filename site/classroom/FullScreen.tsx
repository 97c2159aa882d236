import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { text } from "../text/text.ts";

/** Nothing on an iPhone, or in a frame that does not allow it. */
export function FullScreen(): JSX.Element | null {
  const [isFull, setFull] = useState(false);
  useEffect(() => {
    const follow = (): void => setFull(!!document.fullscreenElement);
    document.addEventListener("fullscreenchange", follow);
    return () => {
      document.removeEventListener("fullscreenchange", follow);
      // The next screen has no button to leave it with.
      if (document.fullscreenElement) toggle();
    };
  }, []);
  if (!document.fullscreenEnabled) return null;
  return (
    <button type="button" class="link" onClick={toggle}>
      {isFull ? text.pupil.teams.leaveFullScreen : text.pupil.teams.fullScreen}
    </button>
  );
}

function toggle(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  // If the browser declines, the button stays as it is.
  change.catch(() => {});
}
