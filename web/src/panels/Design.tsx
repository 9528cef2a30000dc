// The designer's panel.

import type { ComponentChildren } from "preact";
import { type Asked, useAsk } from "../hooks";
import type { Answer, Puzzle } from "../protocol";
import { replaced, statementPlaces } from "../puzzle";
import { Area, Messages, Progress } from "../widgets";
import { Headline, Worlds } from "./Verdict";

type Props = {
  puzzle: Puzzle | null;
  draft: Puzzle;
  solved: Asked<"solve">;
  onChange: (puzzle: Puzzle, field?: string) => void;
  /** What must be answered before the puzzle is. */
  question: ComponentChildren[];
};

const inWords = (answer: Answer) =>
  typeof answer === "object" && !Array.isArray(answer)
    ? Object.entries(answer)
        .map((pair) => pair.join(": "))
        .join(", ")
    : [answer].flat().join(" ");

export function Design({ puzzle, draft, solved, onChange, question: unsure }: Props) {
  const solution = solved.value;
  const hasVerdict = solution && !solved.pending && !["unreadable", "undecided"].includes(solution.result.verdict);
  const question = puzzle && hasVerdict ? { puzzle } : null;
  const reviewed = useAsk("review", question, 150);
  const difficulty = useAsk("explain", solution?.result.verdict === "unique" ? question : null, 200).value?.difficulty;
  const review = reviewed.pending ? undefined : reviewed.value;

  const repair = (clue: number, text: string) => {
    if (draft.kind !== "boxes") return;
    const [box, row] = statementPlaces(draft.boxes)[clue] ?? [0, 0];
    onChange({ ...draft, boxes: replaced(draft.boxes, box, replaced(draft.boxes[box] ?? [], row, text)) });
    document.querySelector<HTMLElement>(".panel")?.focus();
  };

  return (
    <section class="card panel" aria-label="Verdict" tabIndex={-1} aria-busy={solved.pending}>
      {unsure}
      {!puzzle && unsure.length === 0 && <p class="quiet">The verdict, lints and repairs appear here as you write.</p>}
      <Progress of={solved} />
      {solution && (
        <div class="stack">
          <div aria-live="polite">
            <Headline solution={solution} kind={draft.kind} />
          </div>
          {review && (
            <p class="quiet">
              {difficulty && `Difficulty: ${difficulty}. `}
              {review.linted && review.messages.length === 0 && "No lint has anything to say."}
            </p>
          )}
          <Messages messages={[...solution.messages, ...(review?.messages ?? [])]} />
          {review?.repairs.map(({ clue, text, summary }) => (
            <div key={summary} class="repair">
              <p>
                {summary} <q>{text}</q>
              </p>
              <button type="button" onClick={() => repair(clue, text)}>
                Apply
              </button>
            </div>
          ))}
          <Progress of={reviewed}>Looking for lints and repairs…</Progress>
          <Worlds solution={solution} />
        </div>
      )}
      {draft.expected && (
        <p class="quiet">
          Expected:{" "}
          {[draft.expected.verdict, draft.expected.answer && inWords(draft.expected.answer)].filter(Boolean).join(", ")}
          .
        </p>
      )}
      {(draft.kind === "boxes" || draft.kind === "story") && (
        <details open={Boolean(draft.rules)}>
          <summary>House rules for this puzzle</summary>
          <Area
            label="One a line. They take the place of the game's own"
            placeholder="Exactly one box lies"
            value={draft.rules ?? ""}
            onInput={(rules) => onChange({ ...draft, rules: rules || undefined }, "rules")}
          />
        </details>
      )}
    </section>
  );
}
