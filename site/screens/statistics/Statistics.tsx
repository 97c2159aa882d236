import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { downloadJson } from "../../platform/download.ts";
import { records, savedGames } from "../../session/browser.ts";
import { today } from "../../session/calendar.ts";
import { unfinishedDate } from "../../session/daily.ts";
import { figuresOf } from "../../session/figures.ts";
import { withRecords } from "../../session/records.ts";
import { text } from "../../text/text.ts";
import { Dialog, type DialogProps } from "../../ui/Dialog.tsx";
import { FileButton } from "../../ui/forms.tsx";
import { Tiles } from "../../ui/Tiles.tsx";
import { SkillChart } from "./SkillChart.tsx";
import { exportOf, readExport } from "./transfer.ts";
import "./statistics.css";

export function Statistics({ onClose }: DialogProps): JSX.Element {
  const [notice, setNotice] = useState<string>();
  const games = records.read();
  const unfinished = unfinishedDate(today(), savedGames.read(), games);
  const { played, winPercent, run, bestRun, streak, bestStreak, winsByMisses } = figuresOf(games, today(), unfinished);
  const tallest = Math.max(1, ...winsByMisses);

  return (
    <Dialog title={text.explorer.menu.statistics} onClose={onClose}>
      <h3>{text.explorer.statistics.allGames}</h3>
      <Tiles
        tiles={[
          [text.explorer.statistics.played, played],
          [text.explorer.statistics.won, text.explorer.statistics.percent(winPercent)],
          [text.explorer.statistics.run, run],
          [text.explorer.statistics.bestRun, bestRun],
        ]}
      />
      <p class="note">{text.explorer.statistics.allGamesCount}</p>
      <h3>{text.player.dailyWord}</h3>
      <Tiles
        tiles={[
          [text.explorer.statistics.streak, streak],
          [text.explorer.statistics.bestStreak, bestStreak],
        ]}
      />
      <p class="note">{text.explorer.statistics.dailyCounts}</p>
      <h3>{text.explorer.statistics.skill.title}</h3>
      <SkillChart records={games} />
      <h3>{text.explorer.statistics.chart}</h3>
      <ol class="chart">
        {winsByMisses.map((wins, misses) => {
          const label =
            misses === winsByMisses.length - 1 ? text.explorer.statistics.missesOrMore(misses) : `${misses}`;
          return (
            <li key={misses}>
              <span aria-hidden="true">{label}</span>
              <span class={wins ? "bar" : "bar empty"} style={{ "--share": wins / tallest }} aria-hidden="true">
                {wins}
              </span>
              <span class="unseen">{text.explorer.statistics.bar(label, wins)}</span>
            </li>
          );
        })}
      </ol>
      <p class="note">{text.explorer.statistics.chartCounts}</p>
      <p class="note" role="status">
        {notice ?? (records.isSaved ? text.explorer.statistics.kept : text.explorer.statistics.notKept)}
      </p>
      <div class="row even">
        <button type="button" class="button" onClick={() => downloadJson("hangword-statistics.json", exportOf(games))}>
          {text.explorer.statistics.export}
        </button>
        <FileButton
          label={text.explorer.statistics.import}
          onFile={async (file) => setNotice(await importFrom(file))}
        />
      </div>
    </Dialog>
  );
}

/** Adds the file's games to those here, and says how it went. */
async function importFrom(file: File): Promise<string> {
  const imported = readExport(await new Response(file).json().catch(() => undefined), today());
  if (typeof imported === "string") return text.explorer.statistics[imported];
  const before = records.read().length;
  records.update((known) => withRecords(known, imported.games));
  const result = records.isSaved
    ? text.explorer.statistics.imported(records.read().length - before)
    : text.explorer.statistics.importNotKept;
  return imported.faulty > 0 ? `${result} ${text.explorer.statistics.faulty(imported.faulty)}` : result;
}
