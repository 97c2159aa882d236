import type { JSX } from "preact";
import "./tiles.css";

export type Tile = [label: string, value: string | number];

export function Tiles({ tiles }: { tiles: Tile[] }): JSX.Element {
  return (
    <dl class={tiles.length > 3 ? "tiles many" : "tiles"}>
      {tiles.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
