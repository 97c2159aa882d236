import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { storeHere } from "../../platform/offline.ts";
import { keepHome } from "../../session/home.ts";
import {
  explain,
  fetchSentences,
  keepLanguage,
  language,
  languageName,
  languageTags,
  showSentences,
  text,
} from "../../text/text.ts";
import { Dialog, type DialogProps } from "../../ui/Dialog.tsx";
import { Alert } from "../../ui/forms.tsx";
import "./help.css";

/** Of two quick taps the later counts, whichever loads first. */
let wanted: string | undefined;

/** Each language is named in itself. The page is not reloaded, so whatever was typed or played stays. */
export function Languages({ onClose }: DialogProps): JSX.Element {
  const [failed, setFailed] = useState<string>();
  const [isLoading, setLoading] = useState(false);
  const names = languageTags().map((tag) => ({ tag, name: languageName(tag, tag) }));

  const isOpen = useRef(true);
  useEffect(() => {
    return () => {
      isOpen.current = false;
    };
  }, []);

  async function choose(tag: string): Promise<void> {
    wanted = tag;
    setFailed(undefined);
    setLoading(true);
    const catalogue = await fetchSentences(tag, "teacher").catch(() => undefined);
    if (wanted !== tag) return;
    setLoading(false);
    if (!catalogue) return setFailed(tag);
    keepHome();
    keepLanguage(tag);
    showSentences(catalogue);
    storeHere(tag);
    // By now another dialog may be the one on show.
    if (isOpen.current) onClose();
  }

  return (
    <Dialog title={text.player.language} onClose={onClose}>
      <div class="languages">
        {names
          .sort((a, b) => a.name.localeCompare(b.name, "en"))
          .map(({ tag, name }) => (
            <button
              key={tag}
              type="button"
              lang={tag}
              class={tag === language.value.tag ? "button primary" : "button"}
              aria-current={tag === language.value.tag}
              onClick={() => choose(tag)}
            >
              {name}
            </button>
          ))}
      </div>
      <Alert>{failed && (navigator.onLine ? text.player.needsReload : explain({ reason: "offline" }))}</Alert>
      {failed && navigator.onLine && (
        <button type="button" class="button" onClick={() => reloadIn(failed)}>
          {text.player.reload}
        </button>
      )}
      <p class="note" role="status">
        {isLoading
          ? text.player.loading
          : `${text.explorer.languages.note} ${language.value.tag === "en" ? "" : text.explorer.languages.credit}`}
      </p>
    </Dialog>
  );
}

function reloadIn(tag: string): void {
  keepHome();
  keepLanguage(tag);
  location.reload();
}
