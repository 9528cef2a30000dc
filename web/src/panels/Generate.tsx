// Makes a new puzzle, and hands it over to be played.

import { useContext, useEffect, useState } from "preact/hooks";
import { DeskContext, useAsk } from "../hooks";
import type { Kind, Order } from "../protocol";
import { Choice, Progress } from "../widgets";

const SIZES: Record<Kind, { family?: string; label: string; sizes: number[] }> = {
  boxes: { family: "parlor", label: "Statements on a box", sizes: [1, 2, 3] },
  maze: { family: "haunted", label: "Cells on a side", sizes: [4, 5, 6, 7] },
  code: { family: "code", label: "Places", sizes: [3, 4, 5] },
  story: { label: "Speakers", sizes: [3, 4, 5, 6] },
};

const DIFFICULTIES: [string | null, string][] = [
  [null, "Any"],
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
];

export function Generate({ kind, scene }: { kind: Kind; scene: string }) {
  const { open } = useContext(DeskContext);
  const { family = scene, label, sizes } = SIZES[kind];
  const [size, setSize] = useState(sizes[0] ?? 1);
  const [difficulty, setDifficulty] = useState<string | null>(null);
  const [order, setOrder] = useState<Order | null>(null);
  const made = useAsk("generate", order);
  const puzzle = made.pending ? undefined : made.value;
  useEffect(() => puzzle && open(puzzle, "Here is a new puzzle, with exactly one answer.", "solve"), [puzzle, open]);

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
            options={DIFFICULTIES}
            value={difficulty}
            onChange={setDifficulty}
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
      <p class="quiet">The new puzzle is proved to have one answer, which stays hidden until you ask.</p>
    </div>
  );
}
