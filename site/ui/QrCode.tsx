import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";

export function QrCode({ link, label }: { link: string; label: string }): JSX.Element {
  const { data, size } = useMemo(() => encode(link, { ecc: "M", border: 4 }), [link]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.join("")} />
    </svg>
  );
}
