// The guesses at a code, and what was said of each.

import { Icon } from "../Icon";
import type { EditorProps } from "../play";
import type { Code, Guess } from "../protocol";
import { replaced } from "../work";

export function CodeEditor({ puzzle, onChange, play, solution, answer }: EditorProps<Code>) {
  const { clues } = puzzle;
  const write = (row: number, ...guesses: Guess[]) => onChange({ ...puzzle, clues: replaced(clues, row, ...guesses) });
  const numbered = clues.flatMap(({ guess, says }, row) => ((guess + says).trim() ? [row] : []));
  const longest = Math.max(4, ...clues.map(({ guess }) => guess.length));

  const clueRow = ({ guess, says }: Guess, row: number) => {
    const reading = solution?.clues[numbered.indexOf(row)]?.reading;
    return (
      <li key={row} class={play.lit.includes(numbered.indexOf(row)) ? "lit" : undefined}>
        <input
          class="guess"
          aria-label={`Guess ${row + 1}`}
          placeholder={row === 0 ? "682" : ""}
          autocomplete="off"
          value={guess}
          onInput={(event) => write(row, { guess: event.currentTarget.value, says })}
        />
        <div class="field">
          <div aria-hidden="true">{says} </div>
          <textarea
            rows={1}
            aria-label={`Clue ${row + 1}`}
            placeholder={row === 0 ? "One is right and well placed" : ""}
            value={says}
            onInput={(event) => write(row, { guess, says: event.currentTarget.value.replaceAll("\n", "") })}
          />
        </div>
        <button type="button" class="bare" aria-label={`Remove clue ${row + 1}`} onClick={() => write(row)}>
          <Icon name="cross" />
        </button>
        <p class="read">
          {reading && <Icon name="check" />}
          {reading}
        </p>
      </li>
    );
  };

  return (
    <section class="card code" aria-label="Code">
      {typeof answer === "string" && (
        <p class="dials" aria-hidden="true">
          {answer.split(answer.includes(" ") ? " " : "").map((symbol, index) => (
            <span key={index}>{symbol}</span>
          ))}
        </p>
      )}
      <ol class={longest > 8 ? "guesses long" : "guesses"} style={{ "--letters": longest }}>
        {clues.map(clueRow)}
      </ol>
      <button type="button" onClick={() => write(clues.length, { guess: "", says: "" })}>
        <Icon name="plus" /> Add a clue
      </button>
      <div class="settings">
        <label>
          Symbols
          <input
            placeholder="0-9"
            value={puzzle.symbols}
            onInput={(event) => onChange({ ...puzzle, symbols: event.currentTarget.value })}
          />
        </label>
        <label>
          Code, if known
          <input
            placeholder="such as 4??"
            value={puzzle.code}
            onInput={(event) => onChange({ ...puzzle, code: event.currentTarget.value })}
          />
        </label>
        <label class="tick">
          <input
            type="checkbox"
            checked={puzzle.repeats}
            onChange={(event) => onChange({ ...puzzle, repeats: event.currentTarget.checked })}
          />
          Symbols may repeat
        </label>
      </div>
      <p class="quiet small">A clue is English, or two counts: placed, then misplaced.</p>
    </section>
  );
}
