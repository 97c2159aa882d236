import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ROOM_LIMITS } from "../../core/base/limits.ts";
import { text } from "../text/text.ts";
import { Dialog } from "../ui/Dialog.tsx";

/** A link to what a room stores about pupils. docs/classroom.md has the long form. */
export function Privacy(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="link" onClick={() => setOpen(true)}>
        {text.pupil.privacy.title}
      </button>
      {isOpen && (
        <Dialog title={text.pupil.privacy.title} onClose={() => setOpen(false)}>
          {[
            text.pupil.privacy.what,
            text.pupil.privacy.whatNot,
            text.pupil.privacy.who,
            text.pupil.privacy.where,
            // A room ends on its last day, and is erased within another.
            text.pupil.privacy.howLong(ROOM_LIMITS.days + 1, ROOM_LIMITS.classDays + 1),
          ].map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </Dialog>
      )}
    </>
  );
}
