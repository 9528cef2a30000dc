// The designer's panel, and the tools under it.

import { type Asked, useAsk } from "../hooks";
import type { Puzzle } from "../protocol";
import { Choice, Messages, Progress } from "../widgets";
import { replaced, statementPlaces, type Work } from "../work";
import { Facts } from "./Facts";
import { Generate } from "./Generate";
import { Phrases } from "./Phrases";
import { Validate } from "./Validate";
import { Headline, Worlds } from "./Verdict";

type Props = { puzzle: Puzzle | null; draft: Puzzle; solved: Asked<"solve">; onChange: (puzzle: Puzzle) => void };

export function Design({ puzzle, draft, solved, onChange }: Props) {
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
  };

  return (
    <section class="card panel" aria-label="Verdict" tabIndex={-1} aria-busy={solved.pending}>
      {!puzzle && <p class="quiet">The verdict, lints and repairs appear here as you write.</p>}
      <Progress of={solved} />
      {solution && (
        <div class="stack">
          <div aria-live="polite">
            <Headline solution={solution} />
          </div>
          {review && (
            <p class="quiet">
              {difficulty && `Difficulty: ${difficulty}. `}
              {review.messages.length === 0 && "No lint has anything to say."}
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
    </section>
  );
}

export type Tool = "phrases" | "facts" | "validate" | "generate";

const TOOLS: [Tool, string][] = [
  ["phrases", "Phrases"],
  ["facts", "Facts"],
  ["validate", "Validate"],
  ["generate", "Generate"],
];

type ToolsProps = {
  work: Work;
  onChange: (work: Work) => void;
  puzzle: Puzzle | null;
  faults: Asked<"phrases">;
  tool: Tool;
  onTool: (tool: Tool) => void;
};

export function Tools({ work, onChange, puzzle, faults, tool, onTool }: ToolsProps) {
  return (
    <section class="card tools" aria-label="Tools">
      <Choice label="Tool" style="tabs" options={TOOLS} value={tool} onChange={onTool} />
      {tool === "phrases" && (
        <Phrases text={work.phrases} faults={faults} onChange={(phrases) => onChange({ ...work, phrases })} />
      )}
      {tool === "facts" && <Facts puzzle={puzzle} />}
      <div hidden={tool !== "validate"}>
        <Validate />
      </div>
      {tool === "generate" && <Generate key={work.kind} kind={work.kind} scene={work.puzzles.story.scene} />}
    </section>
  );
}
