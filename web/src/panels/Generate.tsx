// Makes a new puzzle, and hands it over to be played.

import { useEffect, useState } from "preact/hooks";
import { useAsk, useDesk } from "../hooks";
import type { Kind, Order, Puzzle } from "../protocol";
import { blankBoxes } from "../puzzle";
import { preference } from "../store";
import { Choice, Progress } from "../widgets";

const SIZES: Record<Kind, { family?: string; label: string; sizes: number[] }> = {
  boxes: { family: "parlor", label: "Statements on a box", sizes: [1, 2, 3] },
  maze: { family: "haunted", label: "Cells on a side", sizes: [4, 5, 6, 7] },
  code: { family: "code", label: "Places", sizes: [3, 4, 5] },
  story: { label: "Speakers", sizes: [3, 4, 5, 6] },
};

/** Three speakers with a statement each make no hard story, and the search for one is long. */
const FEWEST_FOR_HARD_STORY = 4;

export function Generate({ puzzle: current }: { puzzle: Puzzle }) {
  const { add } = useDesk();
  const { kind } = current;
  const { family = (kind === "story" && current.scene) || "knights", label, sizes } = SIZES[kind];
  const [size, setSize] = preference(`size.${kind}`, sizes);
  const levels = ["Any", "Easy", "Medium", ...(kind === "story" && size < FEWEST_FOR_HARD_STORY ? [] : ["Hard"])];
  const [level, setLevel] = preference(`level.${kind}`, levels);
  const difficulty = level === "Any" ? null : level.toLowerCase();
  const [order, setOrder] = useState<Order | null>(null);
  const made = useAsk("generate", order);
  const puzzle = made.pending ? undefined : made.value;
  useEffect(() => {
    if (puzzle) add(puzzle, { name: "Generated", blank: blankBoxes(puzzle) }, "solve");
  }, [puzzle]);

  return (
    <div class="stack">
      <div class="settings">
        <div>
          {label}
          <Choice
            label={label}
            style="switch"
            options={sizes.map((size) => [size, `${size}`])}
            value={size}
            onChange={setSize}
          />
        </div>
        <div>
          Difficulty
          <Choice
            label="Difficulty"
            style="switch"
            options={levels.map((level) => [level, level])}
            value={level}
            onChange={setLevel}
          />
        </div>
        <button
          type="button"
          class="primary"
          onClick={() => setOrder({ family, size, difficulty, seed: Math.floor(Math.random() * 2 ** 32) })}
        >
          Generate and play
        </button>
      </div>
      <Progress of={made}>Trying puzzles…</Progress>
      <p class="quiet">
        The new puzzle is proved to have one answer, which stays hidden until you ask. It is added to your library.
      </p>
    </div>
  );
}
