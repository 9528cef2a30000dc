// One puzzle's editor, beside the player's or the designer's panel.

import { BoxesEditor } from "./editors/Boxes";
import { CodeEditor } from "./editors/Code";
import { MazeEditor } from "./editors/Maze";
import { StoryEditor } from "./editors/Story";
import type { Game } from "./game";
import type { History } from "./history";
import { type Asked, type Mode, useAsk, useDesk, useStateFor } from "./hooks";
import { change, type Entry } from "./library";
import { Design } from "./panels/Design";
import { Solve } from "./panels/Solve";
import { Tools } from "./panels/Tools";
import { type Play, UNSHOWN } from "./play";
import type { Puzzle } from "./protocol";
import { filled, isBlank, withBoxes } from "./puzzle";
import { AccountList } from "./widgets";

type Props = {
  entry: Entry;
  mode: Mode;
  about: Asked<"game">;
  game: History<Game>;
  onGame: (step: (game: History<Game>) => History<Game>) => void;
  onChange: (puzzle: Puzzle, field?: string) => void;
};

export function Bench({ entry, mode, about, game, onGame, onChange }: Props) {
  const desk = useDesk();
  const draft = withBoxes(entry.puzzle.now, desk.boxes.length);
  const written = isBlank(draft) ? null : filled(draft);
  // A box with nothing on it is more often one that is yet to be filled in.
  const boxes = written?.kind === "boxes" ? written.boxes : [];
  const unsure = boxes.flatMap((texts, box) => (texts.length === 0 && !entry.blank.includes(box) ? [box] : []));
  const puzzle = unsure.length === 0 ? written : null;
  const isPlaying = mode === "solve";
  const solved = useAsk("solve", puzzle && { puzzle }, 120);

  const of = JSON.stringify(written);
  const [shown, show] = useStateFor(JSON.stringify([entry.id, of, desk.setup, mode]), UNSHOWN);
  const progress = entry.progress?.of === of && isPlaying ? entry.progress : { of, hints: 0, marks: [], doubted: null };
  const onPlay = ({ hints, marks, doubted, ...rest }: Partial<Play>) => {
    show(rest);
    const asked = Object.entries({ hints, marks, doubted }).filter(([, value]) => value !== undefined);
    if (asked.length > 0) change(entry, () => ({ progress: { ...progress, ...Object.fromEntries(asked) } }));
  };
  const play = { ...progress, ...shown };

  const solution = solved.pending ? undefined : solved.value;
  const answer = ((!isPlaying || play.isRevealed) && (solution?.result.answer ?? solution?.likely?.answer)) || null;
  const shared = { onChange, play, onPlay, isPlaying, solution, answer };
  const question = unsure.map((box) => (
    <p key={box} class="row spread unsure">
      <span>
        Nothing is on the {desk.boxes[box]} {desk.container} yet. Fill it in, or say so if it is blank.
      </span>
      <button type="button" onClick={() => confirmBlank(entry, box)}>
        The {desk.boxes[box]} {desk.container} is blank
      </button>
    </p>
  ));
  return (
    <>
      {entry.account && <AccountList account={entry.account} />}
      <div key={entry.id} class={`bench of-${draft.kind}`}>
        {draft.kind === "boxes" && <BoxesEditor puzzle={draft} blank={entry.blank} {...shared} />}
        {draft.kind === "maze" && <MazeEditor puzzle={draft} {...shared} />}
        {draft.kind === "code" && <CodeEditor puzzle={draft} {...shared} />}
        {draft.kind === "story" && <StoryEditor puzzle={draft} {...shared} />}
        {isPlaying ? (
          <Solve puzzle={puzzle} solved={solved} play={play} onPlay={onPlay} question={question} />
        ) : (
          <Design puzzle={puzzle} draft={draft} solved={solved} onChange={onChange} question={question} />
        )}
      </div>
      {!isPlaying && <Tools entry={entry} puzzle={puzzle} about={about} game={game} onGame={onGame} />}
    </>
  );
}

/** The button goes, so the focus moves to the panel that it was in. */
function confirmBlank(entry: Entry, box: number) {
  change(entry, ({ blank }) => ({ blank: [...blank, box] }));
  document.querySelector<HTMLElement>(".panel")?.focus();
}
