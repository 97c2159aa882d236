import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { today } from "../daily/calendar.ts";
import { Dialog, type DialogProps } from "../ui/Dialog.tsx";
import { downloadJson } from "../ui/download.ts";
import { FileButton } from "../ui/FileButton.tsx";
import { figuresOf } from "./figures.ts";
import { recordGames, records, validRecords } from "./records.ts";
import "./statistics.css";

const FILE = { format: "hangword-statistics", version: 1 };

export function Statistics({ onClose }: DialogProps): JSX.Element {
  const [notice, setNotice] = useState("They are kept in this browser. Export and import them to move to a new phone.");
  const { played, winPercent, streak, bestStreak, winsByMisses } = figuresOf(records.read(), today());
  const figures = { Played: played, Won: `${winPercent}%`, "Daily streak": streak, "Best streak": bestStreak };
  const tallest = Math.max(1, ...winsByMisses);

  return (
    <Dialog title="Statistics" onClose={onClose}>
      <dl class="figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <h3>Wins by number of misses</h3>
      <ol class="chart">
        {winsByMisses.map((wins, misses) => (
          <li key={misses}>
            <span>
              {misses}
              {misses === winsByMisses.length - 1 && "+"}
              <span class="unseen"> misses:</span>
            </span>
            <span class={wins ? "bar" : "bar empty"} style={{ "--share": wins / tallest }}>
              {wins}
            </span>
          </li>
        ))}
      </ol>
      <p class="note" role="status">
        {notice}
      </p>
      <div class="row even">
        <button
          type="button"
          class="button"
          onClick={() => downloadJson("hangword-statistics.json", { ...FILE, games: records.read() })}
        >
          Export
        </button>
        <FileButton label="Import" onFile={async (file) => setNotice(await importFrom(file))} />
      </div>
    </Dialog>
  );
}

/** Adds the file's games to those here, and says how it went. */
async function importFrom(file: File): Promise<string> {
  const contents = await new Response(file).json().catch(() => undefined);
  if (contents?.format !== FILE.format) return "That is not a file of Hangword statistics. Nothing was changed.";
  if (contents.version !== FILE.version) return "That file is from a newer Hangword. Nothing was changed.";
  const before = records.read().length;
  recordGames(validRecords(contents.games));
  return `Imported. Games added: ${records.read().length - before}.`;
}
