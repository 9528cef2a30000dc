// One statement: its text, how it was read, and the player's mark.

import { useContext } from "preact/hooks";
import { DeskContext, useAsk } from "../hooks";
import { Icon } from "../Icon";
import type { Statement } from "../protocol";
import { Underline } from "../widgets";

type Props = {
  id: string;
  label: string;
  text: string;
  isActive: boolean;
  isLit: boolean;
  canRemove: boolean;
  mark?: boolean;
  onMark: ((truth: boolean | null) => void) | null;
  /** Puts any number of statements in this one's place. */
  onWrite: (...texts: string[]) => void;
  onFocus: () => void;
  onDone: () => void;
};

export function Plaque({ id, label, text, isActive, isLit, canRemove, mark, onMark, onWrite, onFocus, onDone }: Props) {
  const { value, pending } = useAsk("statement", { text });
  // A statement that can still be finished is not yet wrong.
  const isUnfinished = isActive && value?.state === "unread" && value.next.length > 0;
  const statement = text.trim() && !isUnfinished ? value : undefined;
  const underlined = statement?.state === "unread" && !pending ? statement.underlined : null;

  const onKeyDown = (event: KeyboardEvent) => {
    const field = event.currentTarget as HTMLTextAreaElement;
    if (event.key === "Enter" && !event.isComposing) onDone();
    else if (event.key !== "ArrowDown" || field.selectionStart < text.length) return;
    else document.querySelector<HTMLElement>(".chips .words button")?.focus();
    event.preventDefault();
  };

  return (
    <div class={`plaque${isLit ? " lit" : ""}${isActive ? " active" : ""}`} aria-busy={pending}>
      <div class="field">
        <div aria-hidden="true">{underlined ? <Underline {...underlined} /> : text} </div>
        <textarea
          id={id}
          rows={1}
          value={text}
          placeholder="Type or paste a statement"
          aria-label={label}
          aria-describedby={`${id}-reading`}
          aria-invalid={Boolean(underlined)}
          enterkeyhint="next"
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => onWrite(event.currentTarget.value)}
          onFocus={onFocus}
          onKeyDown={onKeyDown}
        />
      </div>
      <div class="under">
        <div class="reading" id={`${id}-reading`} aria-live={isActive ? "polite" : "off"}>
          {isUnfinished && <p class="quiet">Keep going…</p>}
          {statement && <Reading statement={statement} onWrite={onWrite} />}
        </div>
        {onMark &&
          statement?.state === "read" &&
          [true, false].map((truth) => (
            <button
              type="button"
              key={truth}
              class={`mark is-${truth}`}
              title={`Suppose that this is ${truth}`}
              aria-label={`Mark ${label} ${truth}`}
              aria-pressed={mark === truth}
              onClick={() => onMark(mark === truth ? null : truth)}
            >
              {truth ? "T" : "F"}
            </button>
          ))}
      </div>
      {canRemove && (
        <button type="button" class="bare remove" aria-label={`Remove ${label}`} onClick={() => onWrite()}>
          <Icon name="cross" />
        </button>
      )}
    </div>
  );
}

function Reading({ statement, onWrite }: { statement: Statement; onWrite: Props["onWrite"] }) {
  const { teach } = useContext(DeskContext);
  switch (statement.state) {
    case "blank":
      return null;
    case "read":
      return (
        <p class="read">
          <Icon name="check" />
          <span>{statement.plain ? `Read as: ${statement.plain}` : "Read as written"}</span>
        </p>
      );
    case "split":
      return (
        <button type="button" class="link" onClick={() => onWrite(...statement.statements)}>
          {statement.statements.length > 0 ? `Split into ${statement.statements.length} statements` : "Leave blank"}
        </button>
      );
    case "unread": {
      const { underlined, nearest, entry } = statement;
      return (
        <>
          <p class="unread">Not read: {underlined.label}.</p>
          {nearest && (
            <button type="button" class="link" onClick={() => onWrite(nearest)}>
              Nearest: “{nearest}”
            </button>
          )}
          {entry && (
            <button type="button" class="link" onClick={() => teach(entry)}>
              Teach these words
            </button>
          )}
        </>
      );
    }
  }
}
