// The phrasebook editor.

import { useContext } from "preact/hooks";
import { type Asked, DeskContext } from "../hooks";
import { Icon } from "../Icon";
import { Messages } from "../widgets";

const SAMPLE = `phrases:
  - id: bereft
    kind: property
    match: 'bereft of jewels'
    same_as: empty`;

/** The editor's text with one more entry: in its last list if that is the right one, or else in a file of its own. */
export function withEntry(text: string, entry: string, scene: string | null): string {
  const head = scene ? `for: ${scene}\nphrases:\n` : "phrases:\n";
  const item = `${entry.replace(/^phrases:\n/, "")}\n`;
  const last = text.split(/^---\n/m).at(-1) ?? "";
  if (!text.trim()) return head + item;
  return `${text.trimEnd()}\n${last.startsWith(`${head}  - `) ? "" : `---\n${head}`}${item}`;
}

type Props = { text: string; faults: Asked<"phrases">; onChange: (text: string) => void };

export function Phrases({ text, faults, onChange }: Props) {
  const isChecked = useContext(DeskContext).phrases === text && !faults.pending;
  const messages = faults.value ?? faults.refused ?? [];
  return (
    <div class="halves">
      <div class="field source">
        <div aria-hidden="true">
          {text.split("\n").map((line, index) => (
            <div key={index} class={messages.some((fault) => fault.line === index + 1) ? "line faulty" : "line"}>
              {line}{" "}
            </div>
          ))}
        </div>
        <textarea
          id="phrases"
          class="prose"
          aria-label="Your phrases, in YAML"
          aria-describedby="phrase-faults"
          aria-invalid={messages.length > 0}
          placeholder={SAMPLE}
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </div>
      <div class="stack">
        <div class="stack" id="phrase-faults" aria-live="polite" aria-busy={!isChecked}>
          <Messages messages={messages} lines />
          {text.trim() && isChecked && messages.length === 0 && (
            <p class="read">
              <Icon name="check" /> Your phrases are in use.
            </p>
          )}
        </div>
        <p class="quiet">
          Teach parlor new wording. <code>match</code> gives the new words, and <code>same_as</code> gives English that
          it already reads. A slot such as <code>{"{where:subject}"}</code> stands for any phrase of that kind.
        </p>
        <p class="quiet">
          Phrases for a code or a story start with <code>for: code</code> or <code>for: knights</code>. Put{" "}
          <code>---</code> between files.
        </p>
      </div>
    </div>
  );
}
