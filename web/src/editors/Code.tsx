// The guesses at a code, and what was said of each.

import { Icon } from "../Icon";
import type { EditorProps } from "../play";
import type { Code, Guess } from "../protocol";
import { replaced } from "../puzzle";

export function CodeEditor({ puzzle, onChange, play, solution, answer }: EditorProps<Code>) {
  const { clues } = puzzle;
  const write = (row: number, guesses: Guess[], field?: string) =>
    onChange({ ...puzzle, clues: replaced(clues, row, ...guesses) }, field);
  const remove = (row: number) => {
    write(row, []);
    if (row === clues.length - 1) document.getElementById("add-clue")?.focus();
  };
  const numbered = clues.flatMap(({ guess, says }, row) => ((guess + says).trim() ? [row] : []));
  const longest = Math.max(4, ...clues.map(({ guess }) => guess.length));

  const clueRow = ({ guess, says }: Guess, row: number) => {
    const { reading, fault } = solution?.clues[numbered.indexOf(row)] ?? {};
    return (
      <li key={row} class={play.lit.includes(numbered.indexOf(row)) ? "lit" : undefined}>
        <span class="number">{numbered.includes(row) && numbered.indexOf(row) + 1}</span>
        <input
          class="guess"
          aria-label={`Guess ${row + 1}`}
          placeholder={row === 0 ? "682" : ""}
          autocomplete="off"
          value={guess}
          onInput={(event) => write(row, [{ guess: event.currentTarget.value, says }], `guess-${row}`)}
        />
        <div class="field">
          <div aria-hidden="true">{says} </div>
          <textarea
            rows={1}
            aria-label={`Clue ${row + 1}`}
            placeholder={row === 0 ? "One is right and well placed" : ""}
            value={says}
            aria-invalid={Boolean(fault)}
            onInput={(event) =>
              write(row, [{ guess, says: event.currentTarget.value.replaceAll("\n", " ") }], `clue-${row}`)
            }
          />
        </div>
        <button
          type="button"
          class="bare"
          aria-label={`Remove clue ${row + 1}`}
          onClick={(event) => event.detail < 2 && remove(row)}
        >
          <Icon name="cross" />
        </button>
        <p class={fault ? "read unread" : "read"}>
          {reading && <Icon name="check" />}
          {fault ? `Not read: ${fault.excerpt?.label || fault.message}.` : reading}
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
      <button type="button" id="add-clue" onClick={() => write(clues.length, [{ guess: "", says: "" }])}>
        <Icon name="plus" /> Add a clue
      </button>
      <div class="settings">
        <label>
          Symbols
          <input
            placeholder="0-9"
            value={puzzle.symbols}
            onInput={(event) => onChange({ ...puzzle, symbols: event.currentTarget.value }, "symbols")}
          />
        </label>
        <label>
          Code, if known
          <input
            placeholder="such as 4??"
            value={puzzle.code}
            onInput={(event) => onChange({ ...puzzle, code: event.currentTarget.value }, "code")}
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
      <p class="quiet small">
        A clue is English, or two counts: placed, then misplaced. With no guess, it is a fact about the code.
      </p>
    </section>
  );
}
