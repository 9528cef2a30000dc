// The player's panel, which gives nothing away until it is asked.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MazePicture } from "../editors/Maze";
import { type Asked, useAsk, useDesk, useReveal } from "../hooks";
import { Icon } from "../Icon";
import type { Play } from "../play";
import type { Proof, Puzzle, Step } from "../protocol";
import { statementPlaces } from "../puzzle";
import { Messages, Progress } from "../widgets";
import { Headline, Worlds } from "./Verdict";

type Props = {
  puzzle: Puzzle | null;
  solved: Asked<"solve">;
  play: Play;
  onPlay: (change: Partial<Play>) => void;
  /** What must be answered before the puzzle is. */
  question: ComponentChildren[];
};

export function Solve({ puzzle, solved, play, onPlay, question }: Props) {
  const { boxes, container } = useDesk();
  const { hints, isRevealed, doubted, marks } = play;
  const solution = solved.value;
  const isReadable = solution !== undefined && solution.result.verdict !== "unreadable";
  const ready = isReadable && !solved.pending ? puzzle : null;
  const explained = useAsk("explain", ready && (hints > 0 || isRevealed) ? { puzzle: ready } : null);
  const refuted = useAsk("whyNot", ready && doubted ? { puzzle: ready, answer: doubted } : null);
  const tried = useAsk("assume", ready && marks.length > 0 ? { puzzle: ready, marks } : null);
  const given = (explained.pending ? undefined : explained.value)?.hints.slice(0, hints) ?? [];
  const isOutOfHints = explained.value !== undefined && hints >= explained.value.hints.length;

  const newest = isRevealed ? undefined : given.at(-1);
  // Only a new hint moves the light.
  useEffect(() => onPlay({ lit: newest?.uses ?? [], settled: given.flatMap((hint) => hint.settles) }), [newest]);

  // What was asked for in an earlier visit is shown, and does not move the page.
  const [asked, setAsked] = useState("");
  const marked = JSON.stringify(marks);
  const [firstMarks] = useState(marked);
  const trial = useReveal(marked !== firstMarks && !tried.pending && tried.value);
  const whyNot = useReveal(asked === "why not" && !refuted.pending && refuted.value);
  const hint = useReveal<HTMLDivElement>(asked === "hint" && newest && play.lit === newest.uses && newest);
  const verdict = useReveal<HTMLDivElement>(isRevealed && ready !== null);
  const request = (what: string, change: Partial<Play>) => {
    setAsked(what);
    onPlay(change);
  };

  const steps = (proof: Reasoning) => (
    <Steps {...proof} puzzle={puzzle} onLight={(lit) => onPlay({ lit })} lit={play.lit} />
  );
  // A statement on a box shows its own fault.
  const messages = solution?.messages.filter(({ code }) => puzzle?.kind !== "boxes" || code !== "unreadable");

  return (
    <section class="card panel" aria-label="Hints and answer" tabIndex={-1} aria-busy={solved.pending}>
      <div class="row actions">
        <button
          type="button"
          class="primary"
          disabled={!isReadable || isRevealed}
          aria-disabled={isOutOfHints}
          onClick={() => isOutOfHints || request("hint", { hints: hints + 1 })}
        >
          <Icon name="lamp" /> {hints === 0 ? "Get a hint" : isOutOfHints ? "No more hints" : "Next hint"}
        </button>
        <button type="button" disabled={!isReadable} onClick={() => onPlay({ isRevealed: !isRevealed })}>
          <Icon name="gem" /> {isRevealed ? "Hide answer" : "Show answer"}
        </button>
        {puzzle?.kind === "boxes" && (
          <span class="row doubts">
            <span class="quiet">Why not…</span>
            {boxes.map((name) => (
              <button
                type="button"
                key={name}
                disabled={!isReadable}
                aria-label={`Why not the ${name} ${container}?`}
                aria-pressed={doubted === name}
                onClick={() => request("why not", { doubted: doubted === name ? null : name })}
              >
                <i class="swatch" data-colour={name} /> {name}
              </button>
            ))}
          </span>
        )}
      </div>
      <Progress of={solved} />
      <div class="stack" aria-live="polite">
        {question}
        {!puzzle && question.length === 0 && (
          <p class="quiet">Fill in the puzzle, or paste all of it. Nothing is given away until you ask.</p>
        )}
        {solution && !isReadable && messages?.length === 0 && (
          <p class="quiet">Hints come once every statement is read.</p>
        )}
        {!solved.pending && <Messages messages={messages} />}
        {ready && hints === 0 && !isRevealed && !doubted && marks.length === 0 && (
          <p class="quiet">
            It is all read, and nothing is given away until you ask.
            {ready.kind === "boxes" && " To test an idea of your own, mark a statement T or F."}
          </p>
        )}
        {tried.value && (
          <section ref={trial} class={`trial ${tried.value.fits ? "fits" : "breaks"}`} aria-label="Your marks">
            <div class="row">
              <h3>{tried.value.fits ? "Your marks break nothing." : "Your marks cannot be right."}</h3>
              <button
                type="button"
                class="link"
                onClick={() => {
                  onPlay({ marks: [], lit: [] });
                  document.querySelector<HTMLElement>(".panel")?.focus();
                }}
              >
                Clear marks
              </button>
            </div>
            {steps(tried.value)}
          </section>
        )}
        <Progress of={tried} />
        {refuted.value && !refuted.pending && (
          <section ref={whyNot} aria-label="Why not">
            <h3>
              Why not the {doubted} {container}?
            </h3>
            {steps(refuted.value)}
          </section>
        )}
        <Progress of={refuted} />
        {!isRevealed && given.length > 0 && (
          <section aria-label="Hints">
            <h3>Hints</h3>
            {steps({ steps: given, closing: [] })}
            <div ref={hint} class="hint-end">
              {newest && newest.supposing.length > 0 && (
                <p class="quiet">That holds only while you suppose that {newest.supposing.join(", and ")}.</p>
              )}
              {ready?.kind === "maze" && <MazePicture maze={ready} lit={play.lit} settled={play.settled} />}
              {hints > 2 && !isOutOfHints && (
                <button type="button" class="link" onClick={() => request("hint", { hints: hints + 1 })}>
                  And then?
                </button>
              )}
            </div>
          </section>
        )}
        {isRevealed && ready && solution && (
          <section class="stack" aria-label="Answer">
            <div ref={verdict}>
              <Headline solution={solution} kind={ready.kind} />
            </div>
            {explained.value && steps(explained.value)}
            <Worlds solution={solution} />
          </section>
        )}
        <Progress of={explained}>Working out the steps…</Progress>
      </div>
    </section>
  );
}

type Reasoning = Pick<Proof, "steps" | "closing">;

type StepsProps = Reasoning & {
  puzzle: Puzzle | null;
  lit: number[];
  onLight: (clues: number[]) => void;
};

function Steps({ steps, closing, puzzle, lit, onLight }: StepsProps) {
  const { boxes } = useDesk();
  const places = puzzle?.kind === "boxes" ? statementPlaces(puzzle.boxes) : [];
  const item = ({ number, text, depth, uses }: Step, index: number) => (
    <li key={index} style={{ "--depth": depth }}>
      <button
        type="button"
        class={lit === uses ? "step current" : "step"}
        onMouseEnter={() => onLight(uses)}
        onFocus={() => onLight(uses)}
        onClick={() => onLight(uses)}
      >
        <span class="number">{number ?? <Icon name="lamp" />}</span>
        <span class="text">{text}</span>
        <span class="swatches">
          {uses.map((clue) => places[clue] && <i key={clue} class="swatch" data-colour={boxes[places[clue][0]]} />)}
        </span>
      </button>
    </li>
  );
  return (
    <>
      {steps.length > 0 && <ol class="steps">{steps.map(item)}</ol>}
      {closing.map((text) => (
        <p key={text} class="closing">
          {text}
        </p>
      ))}
    </>
  );
}
