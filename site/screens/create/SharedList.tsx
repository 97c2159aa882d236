import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useListOnServer } from "../../classroom/on-server.ts";
import { classPath, editPath, type LinkOptions, playPath, queryOf } from "../../platform/routes.ts";
import { findMyList } from "../../session/my-lists.ts";
import { text } from "../../text/text.ts";
import { CopyField, LinkField } from "../../ui/CopyButton.tsx";
import { KeyboardChoices } from "../../ui/KeyboardChoices.tsx";
import { embedCode } from "./embed-code.ts";
import { ListGone } from "./ListGone.tsx";
import { keepLinkOptions } from "./owned-lists.ts";

export function SharedList({ id, after }: { id: string; after?: "edited" | "merged" }): JSX.Element {
  const list = findMyList(id);
  const [options, setOptions] = useState<LinkOptions>(list?.linkOptions ?? {});
  const onServer = useListOnServer(id);
  if (onServer === "gone") return <ListGone id={id} />;

  function change(changed: LinkOptions): void {
    const linkOptions = { ...options, ...changed };
    keepLinkOptions(id, linkOptions);
    setOptions(linkOptions);
  }

  const title = onServer?.title ?? list?.title ?? text.teacher.shared.untitled;
  return (
    <div class="page">
      <h1 dir="auto">{title}</h1>
      <p class="note" role="status">
        {onServer ? text.teacher.shared.saved(onServer.size) : list && text.teacher.words(list.size)}
      </p>
      {after && (
        <p class="notice">{after === "merged" ? text.teacher.shared.mergedSave : text.teacher.shared.editedSave}</p>
      )}
      <section class="card">
        <LinkField label={text.teacher.shared.playLink} path={playPath(id, options)} isPrimary />
        <label class="check">
          <input
            type="checkbox"
            checked={!!options.showsClue}
            onChange={() => change({ showsClue: !options.showsClue })}
          />
          {text.teacher.shared.showClues}
        </label>
        <div class="fields">
          <KeyboardChoices value={options} onChange={change} />
        </div>
        <div class="row even">
          <a class="button" href={`/create#${new URLSearchParams([["qr", id], ...queryOf(options)])}`}>
            {text.teacher.shared.showQr}
          </a>
          <a class="button" href={playPath(id, options)}>
            {text.teacher.play}
          </a>
        </div>
      </section>
      <a class="button primary" href={classPath(id)}>
        {text.explorer.playWithClass}
      </a>
      <section class="card">
        <CopyField label={text.teacher.shared.embedCode} value={embedCode(id, title, options)} />
        <p class="note">{text.teacher.shared.embedNote}</p>
      </section>
      {list && (
        <section class="card">
          <LinkField label={text.teacher.shared.editLink} path={editPath(list)} />
          <p class="note">{text.teacher.shared.editLinkNote}</p>
        </section>
      )}
      <a class="link" href="/create">
        {text.teacher.shared.makeAnother}
      </a>
    </div>
  );
}
