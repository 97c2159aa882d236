import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ROOM_LIMITS } from "../../core/contract/limits.ts";
import { text as pupilText } from "../text/pupil.ts";
import { Dialog } from "../ui/Dialog.tsx";

const text = pupilText.privacy;

/** A link to what a room stores about pupils. docs/classroom.md has the long form. */
export function Privacy(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="link" onClick={() => setOpen(true)}>
        {text.title}
      </button>
      {isOpen && (
        <Dialog title={text.title} onClose={() => setOpen(false)}>
          {[text.what, text.whatNot, text.who, text.where, text.howLong(ROOM_LIMITS.days)].map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </Dialog>
      )}
    </>
  );
}
