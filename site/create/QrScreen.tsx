import type { JSX } from "preact";
import { encode } from "uqr";
import { text } from "../text/create.ts";
import { ListGone } from "./ListGone.tsx";
import { findMyList, playPath } from "./owned-lists.ts";
import { useListOnServer } from "./use-list-on-server.ts";

/** Made to be projected: no answer and no owner key is on this screen or in its address. */
export function QrScreen({ id, showsClue }: { id: string; showsClue: boolean }): JSX.Element {
  if (useListOnServer(id) === "gone") return <ListGone id={id} />;
  const link = location.origin + playPath(id.slice(0, 64), showsClue);
  const { data, size } = encode(link, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <div class="page qr">
      <h1 dir="auto">{findMyList(id)?.title ?? text.shared.scan}</h1>
      <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={text.shared.qrLabel}>
        <path d={squares.join("")} />
      </svg>
      <p>{link.replace(/^https:\/\//, "")}</p>
      <a class="link" href="/create">
        {text.shared.back}
      </a>
    </div>
  );
}
