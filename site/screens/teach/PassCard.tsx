import type { JSX } from "preact";
import type { PassHolder } from "../../../core/contract/room-replies.ts";
import { spaced } from "../../../core/room/code.ts";
import { roomPath } from "../../classroom/addresses.ts";
import type { MyRoom } from "../../classroom/my-rooms.ts";
import { text } from "../../text/text.ts";
import { QrCode } from "../../ui/QrCode.tsx";

/** What lets one pupil in on any device: scanned, or typed. */
export function PassCard({
  mine: { code, title },
  pupil: { name, pass, card },
}: {
  mine: MyRoom;
  pupil: PassHolder;
}): JSX.Element {
  const { register } = text.teacher;
  return (
    <div class="pass-card">
      <QrCode link={location.origin + roomPath(code, { pass: card })} label={register.qrLabel(name)} />
      <div>
        <p class="holder">
          <bdi>{name}</bdi>
        </p>
        <p>
          <bdi>{title}</bdi>
        </p>
        <p dir="ltr">{`${location.host}/join`}</p>
        <p>
          {register.code} <b dir="ltr">{code}</b>
        </p>
        <p>
          {register.pass} <b dir="ltr">{spaced(pass)}</b>
        </p>
      </div>
    </div>
  );
}
