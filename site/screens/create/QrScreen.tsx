import type { JSX } from "preact";
import { useListOnServer } from "../../classroom/on-server.ts";
import type { LinkOptions } from "../../platform/routes.ts";
import { playPath } from "../../platform/routes.ts";
import { findMyList } from "../../session/my-lists.ts";
import { text } from "../../text/text.ts";
import { QrCode } from "../../ui/QrCode.tsx";
import { ListGone } from "./ListGone.tsx";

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
