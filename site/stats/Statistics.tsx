import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { today } from "../daily/calendar.ts";
import { unfinishedDate } from "../daily/daily.ts";
import { records, savedGames } from "../state/browser.ts";
import { text as dialogText } from "../text/dialogs.ts";
import { text as playText } from "../text/play.ts";
import { Dialog, type DialogProps } from "../ui/Dialog.tsx";
import { downloadJson } from "../ui/download.ts";
import { FileButton } from "../ui/FileButton.tsx";
import { Tiles } from "../ui/Tiles.tsx";
import { figuresOf } from "./figures.ts";
import { SkillChart } from "./SkillChart.tsx";
import { exportOf, readExport, withImported } from "./transfer.ts";
import "./statistics.css";

const text = dialogText.statistics;

export function Statistics({ onClose }: DialogProps): JSX.Element {
  const [notice, setNotice] = useState<string>();
  const games = records.read();
  const unfinished = unfinishedDate(today(), savedGames.read(), games);
  const { played, winPercent, run, bestRun, streak, bestStreak, winsByMisses } = figuresOf(games, today(), unfinished);
  const tallest = Math.max(1, ...winsByMisses);

  return (
    <Dialog title={playText.statistics} onClose={onClose}>
      <h3>{text.allGames}</h3>
      <Tiles
        tiles={[
          [text.played, played],
          [text.won, text.percent(winPercent)],
          [text.run, run],
          [text.bestRun, bestRun],
        ]}
      />
      <p class="note">{text.allGamesCount}</p>
      <h3>{playText.dailyWord}</h3>
      <Tiles
        tiles={[
          [text.streak, streak],
          [text.bestStreak, bestStreak],
        ]}
      />
      <p class="note">{text.dailyCounts}</p>
      <h3>{text.skill.title}</h3>
      <SkillChart records={games} />
      <h3>{text.chart}</h3>
      <ol class="chart">
        {winsByMisses.map((wins, misses) => (
          <li key={misses}>
            <span>
              {misses === winsByMisses.length - 1 ? text.missesOrMore(misses) : misses}
              <span class="unseen"> {text.missesLabel}</span>
            </span>
            <span class={wins ? "bar" : "bar empty"} style={{ "--share": wins / tallest }}>
              {wins}
            </span>
          </li>
        ))}
      </ol>
      <p class="note">{text.chartCounts}</p>
      <p class="note" role="status">
        {notice ?? (records.isSaved ? text.kept : text.notKept)}
      </p>
      <div class="row even">
        <button type="button" class="button" onClick={() => downloadJson("hangword-statistics.json", exportOf(games))}>
          {text.export}
        </button>
        <FileButton label={text.import} onFile={async (file) => setNotice(await importFrom(file))} />
      </div>
    </Dialog>
  );
}

/** Adds the file's games to those here, and says how it went. */
async function importFrom(file: File): Promise<string> {
  const imported = readExport(await new Response(file).json().catch(() => undefined), today());
  if (typeof imported === "string") return text[imported];
  const before = records.read().length;
  records.update((known) => withImported(known, imported.games));
  const result = records.isSaved ? text.imported(records.read().length - before) : text.importNotKept;
  return imported.faulty > 0 ? `${result} ${text.faulty(imported.faulty)}` : result;
}
