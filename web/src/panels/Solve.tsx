// The player's panel, which gives nothing away until it is asked.

import { useEffect } from "preact/hooks";
import { type Asked, useAsk } from "../hooks";
import { Icon } from "../Icon";
import type { Play } from "../play";
import type { Proof, Puzzle, Step } from "../protocol";
import { Messages, Progress } from "../widgets";
import { BOX_NAMES, statementPlaces } from "../work";
import { Headline, Worlds } from "./Verdict";

type Props = { puzzle: Puzzle | null; solved: Asked<"solve">; play: Play; onPlay: (change: Partial<Play>) => void };

export function Solve({ puzzle, solved, play, onPlay }: Props) {
  const { hints, isRevealed, doubted, marks } = play;
  const solution = solved.value;
  const isReadable = solution !== undefined && solution.result.verdict !== "unreadable";
  const ready = isReadable && !solved.pending ? puzzle : null;
  const explained = useAsk("explain", ready && (hints > 0 || isRevealed) ? { puzzle: ready } : null);
  const refuted = useAsk("whyNot", ready && doubted ? { puzzle: ready, answer: doubted } : null);
  const tried = useAsk("assume", ready && marks.length > 0 ? { puzzle: ready, marks } : null);
  const given = explained.value?.hints.slice(0, hints) ?? [];
  const isOutOfHints = explained.value !== undefined && hints >= explained.value.hints.length;

  const newest = isRevealed ? undefined : given.at(-1);
  // Only a new hint moves the light.
  useEffect(() => onPlay({ lit: newest?.uses ?? [] }), [newest]);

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
          onClick={() => isOutOfHints || onPlay({ hints: hints + 1 })}
        >
          <Icon name="lamp" /> {hints === 0 ? "Get a hint" : isOutOfHints ? "No more hints" : "Next hint"}
        </button>
        <button type="button" disabled={!isReadable} onClick={() => onPlay({ isRevealed: !isRevealed })}>
          <Icon name="gem" /> {isRevealed ? "Hide answer" : "Show answer"}
        </button>
        {puzzle?.kind === "boxes" && (
          <span class="row doubts">
            <span class="quiet">Why not…</span>
            {BOX_NAMES.map((name) => (
              <button
                type="button"
                key={name}
                disabled={!isReadable}
                aria-label={`Why not the ${name} box?`}
                aria-pressed={doubted === name}
                onClick={() => onPlay({ doubted: doubted === name ? null : name })}
              >
                <i class={`swatch ${name}`} /> {name}
              </button>
            ))}
          </span>
        )}
      </div>
      <Progress of={solved} />
      <div class="stack" aria-live="polite">
        {!puzzle && <p class="quiet">Fill in the puzzle, or paste all of it. Nothing is given away until you ask.</p>}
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
          <section class={`trial ${tried.value.fits ? "fits" : "breaks"}`} aria-label="Your marks">
            <div class="row">
              <h3>{tried.value.fits ? "Your marks break nothing." : "Your marks cannot be right."}</h3>
              <button type="button" class="link" onClick={() => onPlay({ marks: [], lit: [] })}>
                Clear marks
              </button>
            </div>
            {steps(tried.value)}
          </section>
        )}
        <Progress of={tried} />
        {refuted.value && !refuted.pending && (
          <section aria-label="Why not">
            <h3>Why not the {doubted} box?</h3>
            {steps(refuted.value)}
          </section>
        )}
        <Progress of={refuted} />
        {!isRevealed && given.length > 0 && (
          <section aria-label="Hints">
            <h3>Hints</h3>
            {steps({ steps: given, closing: [] })}
          </section>
        )}
        {isRevealed && ready && solution && (
          <section class="stack" aria-label="Answer">
            <Headline solution={solution} />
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
          {uses.map((clue) => places[clue] && <i key={clue} class={`swatch ${BOX_NAMES[places[clue][0]]}`} />)}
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
