// The designer's tools.

import { useState } from "preact/hooks";
import type { Game } from "../game";
import { edited, type History } from "../history";
import type { Asked } from "../hooks";
import type { Entry } from "../library";
import type { Puzzle } from "../protocol";
import { preference } from "../store";
import { Choice, UndoRedo } from "../widgets";
import { Facts } from "./Facts";
import { Generate } from "./Generate";
import { Phrases } from "./Phrases";
import { Query } from "./Query";
import { Sets } from "./Sets";
import { Settings } from "./Settings";

const TOOLS = ["Phrases", "Game", "Facts", "Query", "Sets", "Generate"] as const;

type Props = {
  entry: Entry;
  puzzle: Puzzle | null;
  about: Asked<"game">;
  game: History<Game>;
  onGame: (step: (game: History<Game>) => History<Game>) => void;
};

/** The tools that change the game. */
export type GameProps = { game: Game; about: Asked<"game">; onEdit: (part: keyof Game, text: string) => void };

export function Tools({ entry, puzzle, about, game, onGame }: Props) {
  const [kept, keep] = preference("tool", TOOLS);
  // Another tab's choice must not change this one's.
  const [tool, setTool] = useState(kept);
  const onEdit = (part: keyof Game, text: string) =>
    onGame((game) => edited(game, { ...game.now, [part]: text }, part));
  const ofGame = { game: game.now, about, onEdit };
  const draft = entry.puzzle.now;
  return (
    <section class="card tools" aria-label="Tools">
      <Choice
        label="Tool"
        style="tabs"
        options={TOOLS.map((tool) => [tool, tool])}
        value={tool}
        onChange={(tool) => {
          setTool(tool);
          keep(tool);
        }}
      />
      {tool === "Phrases" && <Phrases {...ofGame} puzzle={draft} />}
      {tool === "Game" && <Settings {...ofGame} />}
      {tool === "Facts" && <Facts puzzle={puzzle} />}
      {tool === "Query" && <Query {...ofGame} puzzle={puzzle} />}
      {tool === "Sets" && <Sets openRow={entry.row} />}
      {tool === "Generate" && <Generate puzzle={draft} />}
      {["Phrases", "Game", "Query"].includes(tool) && (
        <UndoRedo history={game} onStep={onGame} of=" a change to the game" />
      )}
    </section>
  );
}
