import type { JSX } from "preact";
import { asMarkup } from "../../../core/base/text.ts";
import { editPath } from "../../classroom/addresses.ts";
import { useListOnServer } from "../../classroom/on-server.ts";
import { download } from "../../platform/download.ts";
import { navigate } from "../../platform/navigation.ts";
import { withQuery } from "../../platform/routes.ts";
import { findMyList, forgetList } from "../../session/my-lists.ts";
import { text } from "../../text/text.ts";
import { CopyField, LinkField } from "../../ui/CopyButton.tsx";
import { Alert } from "../../ui/forms.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { scormPackage } from "./scorm.ts";

interface Props {
  id: string;
  title: string;
  query: URLSearchParams;
}

/** A list's link, in each form that it can be handed out in. */
export function Sharing({ id, title, query }: Props): JSX.Element {
  const { shared } = text.teacher;
  const mine = findMyList(id);
  const path = withQuery(`/l/${encodeURIComponent(id)}`, query);
  const embedAddress = (options: URLSearchParams): string =>
    location.origin + withQuery(`/embed/${encodeURIComponent(id)}`, options);
  const testQuery = new URLSearchParams({ ...Object.fromEntries(query), mode: "test" });
  const save = (name: string, options: URLSearchParams): void =>
    download(`${name} SCORM.zip`, scormPackage({ title: name, address: embedAddress(options) }));
  return (
    <>
      <section class="card">
        <LinkField label={shared.playLink} path={path} isPrimary />
        <div class="row even">
          <a class="button" href={`/teach#${new URLSearchParams([["qr", id], ...query])}`}>
            {shared.showQr}
          </a>
          <a class="button" href={path}>
            {text.teacher.play}
          </a>
        </div>
        <ShareTo path={path} />
      </section>
      <section class="card">
        <CopyField label={shared.embedCode} value={embedCode(embedAddress(query), title)} />
        <p class="note">{shared.embedNote}</p>
      </section>
      <section class="card">
        <div class="row even">
          <button type="button" class="button" onClick={() => save(title, query)}>
            {shared.scorm}
          </button>
          <button
            type="button"
            class="button"
            onClick={() => save(`${title} (${text.teacher.activities.test})`, testQuery)}
          >
            {shared.scormTest}
          </button>
        </div>
        <p class="note">{shared.scormNote}</p>
      </section>
      {mine && (
        <section class="card">
          <LinkField label={shared.editLink} path={editPath(mine)} />
          <p class="note">{shared.editLinkNote}</p>
        </section>
      )}
    </>
  );
}

/** Each takes a plain link, so no script of theirs is loaded. */
const PLATFORMS = {
  "Google Classroom": "https://classroom.google.com/share?url=",
  Teams: "https://teams.microsoft.com/share?href=",
};

export function ShareTo({ path }: { path: string }): JSX.Element {
  return (
    <div class="row more">
      {Object.entries(PLATFORMS).map(([name, address]) => (
        <a
          key={name}
          class="link"
          href={address + encodeURIComponent(location.origin + path)}
          target="_blank"
          rel="noreferrer"
        >
          {text.teacher.shared.shareTo(name)}
        </a>
      ))}
    </div>
  );
}

/** Made to be projected: no answer and no owner key is on this screen or in its address. */
export function QrScreen({ id, query }: Omit<Props, "title">): JSX.Element {
  if (useListOnServer(id) === "gone") return <ListGone id={id} />;
  const link = location.origin + withQuery(`/l/${encodeURIComponent(id)}`, query).slice(0, 300);
  return (
    <div class="page qr">
      <h1 dir="auto">{findMyList(id)?.title ?? text.teacher.shared.scan}</h1>
      <QrCode link={link} label={text.teacher.shared.qrLabel} />
      <p dir="ltr">{link.replace(/^https:\/\//, "")}</p>
      <a class="link" href="/teach">
        {text.teacher.shared.back}
      </a>
    </div>
  );
}

/** In place of the links or the QR code of a list that the server no longer has. */
export function ListGone({ id }: { id: string }): JSX.Element {
  const list = findMyList(id);
  function forget(): void {
    forgetList(id);
    navigate("/teach", "replaceState");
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

function embedCode(src: string, title: string): string {
  const attributes = {
    src,
    title,
    width: "100%",
    height: HEIGHT,
    style: "border:0",
    allow: "fullscreen; clipboard-write",
  };
  const pairs = Object.entries(attributes).map(([name, value]) => `${name}="${asMarkup(`${value}`)}"`);
  return `<iframe ${pairs.join(" ")}></iframe>`;
}
