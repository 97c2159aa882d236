import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ROOM_LIMITS } from "../../core/base/limits.ts";
import { text } from "../text/pupil.ts";
import { Dialog } from "../ui/Dialog.tsx";

/** A link to what a room stores about pupils. docs/classroom.md has the long form. */
export function Privacy(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="link" onClick={() => setOpen(true)}>
        {text.privacy.title}
      </button>
      {isOpen && (
        <Dialog title={text.privacy.title} onClose={() => setOpen(false)}>
          {[
            text.privacy.what,
            text.privacy.whatNot,
            text.privacy.who,
            text.privacy.where,
            // A room ends on its last day, and is erased within another.
            text.privacy.howLong(ROOM_LIMITS.days + 1),
          ].map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </Dialog>
      )}
    </>
  );
}
