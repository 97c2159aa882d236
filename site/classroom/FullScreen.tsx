import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { redraw } from "../redraw.ts";
import { text } from "../text/teams.ts";

/** Nothing on an iPhone, or in a frame that does not allow it. */
export function FullScreen(): JSX.Element | null {
  useEffect(() => {
    document.addEventListener("fullscreenchange", redraw);
    return () => {
      document.removeEventListener("fullscreenchange", redraw);
      // The next screen has no button to leave it with.
      if (document.fullscreenElement) toggle();
    };
  }, []);
  if (!document.fullscreenEnabled) return null;
  return (
    <button type="button" class="link" onClick={toggle}>
      {document.fullscreenElement ? text.leaveFullScreen : text.fullScreen}
    </button>
  );
}

function toggle(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(redraw);
}
