import type { JSX } from "preact";
import { hashText } from "../../../core/base/chance.ts";
import type { LearningView } from "../../../core/contract/replies.ts";
import { text } from "../../text/text.ts";
import { COLOURS } from "../pictures/Balloons.tsx";

type Growth = LearningView["words"][number]["growth"];

/** Of a long list, only the latest words are drawn. */
const MOST_PLANTS = 24;
const PETAL_COUNTS = [5, 6, 8];

/** A plant for each word: a seed until she meets it, then a shoot, a bud once she has spelt it, and a flower. */
export function Garden({ learning, language }: { learning: LearningView; language: string }): JSX.Element {
  const words = learning.words.slice(-MOST_PLANTS);
  const seeds = Math.min(learning.size - learning.words.length, Math.max(0, 12 - words.length));

  return (
    <div class="garden" style={{ "--rows": Math.ceil((words.length + seeds) / 4) }}>
      <ul>
        {words.map(({ word, growth }, at) => (
          <li key={word} class={`colour${hashText(word) % COLOURS}`} style={{ "--delay": `${at * 70}ms` }}>
            <Plant growth={growth} petals={PETAL_COUNTS[word.length % PETAL_COUNTS.length] ?? 0} />
            <bdi lang={language} translate={false}>
              {word}
            </bdi>
          </li>
        ))}
        {Array.from({ length: seeds }, (_, at) => (
          <li key={at} aria-hidden="true">
            <Plant petals={0} />
          </li>
        ))}
      </ul>
      <p>{text.learner.rest.tally(learning.spelt - learning.learnt, learning.learnt, learning.size)}</p>
    </div>
  );
}

function Plant({ growth, petals }: { growth?: Growth; petals: number }): JSX.Element {
  const top = { met: 42, spelt: 26, learnt: 20, seed: 56 }[growth ?? "seed"];
  return (
    <svg viewBox="0 0 48 60" role="img" aria-label={growth && text.learner.growths[growth]}>
      {growth && (
        <g class="plant">
          <path class="stem" d={`M24 56V${top}`} />
          <path class="leaf" d="M24 50q-13 0-13-11 13 0 13 11m0-3q13 0 13-11-13 0-13 11" />
          {growth === "spelt" && <path class="petal" d="M24 13q12 13 0 17-12-4 0-17" />}
          {growth === "learnt" &&
            Array.from({ length: petals }, (_, at) => (
              <ellipse
                key={at}
                class="petal"
                cx="24"
                cy="9"
                rx={32 / petals}
                ry="8"
                transform={`rotate(${(at * 360) / petals} 24 18)`}
              />
            ))}
          {growth === "learnt" && <circle class="heart" cx="24" cy="18" r="5" />}
        </g>
      )}
      <path class="soil" d="M9 60q15-11 30 0z" />
    </svg>
  );
}
