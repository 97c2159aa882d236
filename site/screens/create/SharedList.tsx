import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useListOnServer } from "../../classroom/on-server.ts";
import { navigate } from "../../platform/navigation.ts";
import { classPath, editPath, type LinkOptions, playPath, queryOf } from "../../platform/routes.ts";
import { findMyList, forgetList, keepLinkOptions } from "../../session/my-lists.ts";
import { text } from "../../text/text.ts";
import { CopyField, LinkField } from "../../ui/CopyButton.tsx";
import { Alert, KeyboardChoices } from "../../ui/forms.tsx";
import { QrCode } from "../../ui/QrCode.tsx";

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

/** Made to be projected: no answer and no owner key is on this screen or in its address. */
export function QrScreen({ id, options }: { id: string; options: LinkOptions }): JSX.Element {
  if (useListOnServer(id) === "gone") return <ListGone id={id} />;
  const link = location.origin + playPath(id.slice(0, 64), options);
  return (
    <div class="page qr">
      <h1 dir="auto">{findMyList(id)?.title ?? text.teacher.shared.scan}</h1>
      <QrCode link={link} label={text.teacher.shared.qrLabel} />
      <p dir="ltr">{link.replace(/^https:\/\//, "")}</p>
      <a class="link" href="/create">
        {text.teacher.shared.back}
      </a>
    </div>
  );
}

/** In place of the links or the QR code of a list that the server no longer has. */
function ListGone({ id }: { id: string }): JSX.Element {
  const list = findMyList(id);
  function forget(): void {
    forgetList(id);
    navigate("/create", "replaceState");
  }
  return (
    <div class="page">
      <h1 dir="auto">{list?.title ?? text.teacher.shared.untitled}</h1>
      <Alert>{text.teacher.shared.gone}</Alert>
      {list && (
        <button type="button" class="button" onClick={forget}>
          {text.teacher.editing.forget}
        </button>
      )}
      <a class="link" href="/create">
        {text.teacher.shared.makeAnother}
      </a>
    </div>
  );
}

/** Tall enough for the picture, a clue of two lines and the keys. */
const HEIGHT = 640;

function embedCode(id: string, title: string, options: LinkOptions): string {
  const attributes = {
    src: location.origin + playPath(id, options).replace("/l/", "/embed/"),
    title,
    width: "100%",
    height: HEIGHT,
    style: "border:0",
    allow: "fullscreen; clipboard-write",
  };
  const escaped = (value: unknown): string => `${value}`.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const pairs = Object.entries(attributes).map(([name, value]) => `${name}="${escaped(value)}"`);
  return `<iframe ${pairs.join(" ")}></iframe>`;
}
