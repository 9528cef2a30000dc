// A solution in a player's words, and its table of worlds.

import { useDesk } from "../hooks";
import type { Answer, Argument, Puzzle, Solution, Verdict } from "../protocol";
import { Table } from "../widgets";

export const VERDICTS: Record<Verdict | "skipped", string> = {
  unique: "one answer",
  ambiguous: "several answers",
  contradictory: "no answer",
  unreadable: "not read",
  undecided: "out of time",
  skipped: "draft",
};

const ARGUMENTS: Record<Argument, string> = {
  unknowable: "Some statements cannot be judged. However they fall, no other choice is ever the only one left.",
  assignment: "Whichever statements are true, no other choice is ever the only one left.",
  symmetry: "The other choices mirror each other, so nothing could tell them apart.",
};

const list = (items: string[], type: "conjunction" | "disjunction") =>
  new Intl.ListFormat("en", { type }).format(items);

export function Headline({ solution, kind }: { solution: Solution; kind: Puzzle["kind"] }) {
  const { container } = useDesk();
  const { result, likely, question } = solution;
  const boxes = (answer: Answer) =>
    list(
      [answer].flat().map((name) => `the ${name} ${container}`),
      "conjunction",
    );
  let badge = [result.verdict, VERDICTS[result.verdict]];
  let [headline, detail] = [solution.headline, ""];
  if (result.verdict === "contradictory") {
    [headline, detail] = ["This cannot all be so.", "Check that every word is copied rightly."];
  } else if (kind === "boxes" && result.answer) {
    [headline, detail] = [`Open ${boxes(result.answer)}.`, solution.headline];
  } else if (kind === "boxes" && likely) {
    badge = ["ambiguous", "most likely"];
    headline = `Open ${boxes(likely.answer)}, most likely.`;
    detail = `Logic alone leaves ${list(result.candidates.map(String), "disjunction")}, but a puzzle is meant to be solvable. ${ARGUMENTS[likely.argument]}`;
  } else if (kind === "story" && question?.[1] && result.verdict === "ambiguous") {
    badge = ["unique", "one reply"];
    [headline, detail] = [`${question[0]} ${question[1]}.`, `The rest is not settled. ${solution.headline}`];
  } else if (kind === "story" && question) {
    detail = `${question[0]} ${question[1] ?? "Logic does not settle it"}.`;
  }
  return (
    <div class="verdict">
      <span class={`badge ${badge[0]}`}>{badge[1]}</span>
      <h2>{headline}</h2>
      {detail && <p>{detail}</p>}
    </div>
  );
}

export function Worlds({ solution: { table, result } }: { solution: Solution }) {
  if (!table) return null;
  const count = result.world_count;
  return (
    <details class="worlds" open={table.rows.length <= 12}>
      <summary>
        {result.complete || "At least "}
        {count.toLocaleString("en")} {count === 1 ? "way" : "ways"} that it can all fit
        {table.rows.length < count && `; these are the first ${table.rows.length}`}
      </summary>
      <Table label="The ways that fit" {...table} />
    </details>
  );
}
