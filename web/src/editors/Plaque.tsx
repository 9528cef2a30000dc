// One statement: its text, how it was read, and the player's mark.

import { useAsk, useDesk } from "../hooks";
import { Icon } from "../Icon";
import type { Statement } from "../protocol";
import { Underline } from "../widgets";

type Props = {
  id: string;
  label: string;
  text: string;
  placeholder: string;
  isActive: boolean;
  isLit: boolean;
  canRemove: boolean;
  mark?: boolean;
  onMark: ((truth: boolean | null) => void) | null;
  onType: (text: string) => void;
  /** Puts any number of statements in this one's place. */
  onWrite: (...texts: string[]) => void;
  onFocus: () => void;
  onDone: () => void;
};

export function Plaque(props: Props) {
  const { id, label, text, placeholder, isActive, isLit, canRemove, mark, onMark, onType, onWrite, onFocus, onDone } =
    props;
  const { value, pending } = useAsk("statement", { text });
  // A statement that can still be finished is not yet wrong.
  const isUnfinished = isActive && value?.state === "unread" && value.next.length > 0;
  const statement = text.trim() && !isUnfinished ? value : undefined;
  const underlined = statement?.state === "unread" && !pending ? statement.underlined : null;

  const onKeyDown = (event: KeyboardEvent) => {
    const field = event.currentTarget as HTMLTextAreaElement;
    if (event.key === "Enter" && !event.isComposing) onDone();
    else if (event.key !== "ArrowDown" || field.selectionStart < text.length) return;
    else if (isActive) document.querySelector<HTMLElement>(".chips .words button")?.focus();
    // Escape has closed the chips.
    else onFocus();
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
          placeholder={placeholder}
          aria-label={label}
          aria-describedby={`${id}-reading`}
          aria-invalid={Boolean(underlined)}
          enterkeyhint="next"
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => {
            onFocus();
            onType(event.currentTarget.value);
          }}
          onFocus={onFocus}
          onKeyDown={onKeyDown}
        />
      </div>
      <div class="under">
        <div class="reading" id={`${id}-reading`} aria-live={isActive ? "polite" : "off"}>
          {isUnfinished && <p class="quiet">Keep going…</p>}
          {statement && (!pending || statement.state === "read") && (
            <Reading text={text} statement={statement} onWrite={onWrite} />
          )}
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
        <button
          type="button"
          class="bare remove"
          aria-label={`Remove ${label}`}
          onClick={(event) => event.detail < 2 && onWrite()}
        >
          <Icon name="cross" />
        </button>
      )}
    </div>
  );
}

function Reading({ text, statement, onWrite }: { text: string; statement: Statement; onWrite: Props["onWrite"] }) {
  const { teach, paste } = useDesk();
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
        <>
          <button type="button" class="link" onClick={() => onWrite(...statement.statements)}>
            {statement.statements.length > 0 ? `Split into ${statement.statements.length} statements` : "Leave blank"}
          </button>
          {statement.statements.length > 1 && (
            <button type="button" class="link" onClick={() => paste(text)}>
              This is a whole puzzle
            </button>
          )}
        </>
      );
    case "unread": {
      const { underlined, mend, similar } = statement;
      return (
        <>
          <p class="unread">Not read: {underlined.label}.</p>
          {mend && (
            <button type="button" class="mend" onClick={() => onWrite(mend)}>
              <span>
                A typo? <Mend before={text} after={mend} />
              </span>
            </button>
          )}
          {similar && <p class="quiet">A sentence that can be read, and may mean something else: “{similar}”</p>}
          <button type="button" class="link" onClick={() => teach(text)}>
            Teach these words
          </button>
        </>
      );
    }
  }
}

/** The mended statement, with the words that go struck out and those that come marked. */
function Mend({ before, after }: { before: string; after: string }) {
  const [old, mended] = [before.trim().split(/\s+/), after.split(" ")];
  const shortest = Math.min(old.length, mended.length);
  let [start, end] = [0, 0];
  while (start < shortest && old[start] === mended[start]) start += 1;
  while (start + end < shortest && old.at(-1 - end) === mended.at(-1 - end)) end += 1;
  const middle = (words: string[]) => words.slice(start, words.length - end).join(" ");
  return (
    <>
      {mended.slice(0, start).join(" ")} <del>{middle(old)}</del> <ins>{middle(mended)}</ins>{" "}
      {mended.slice(mended.length - end).join(" ")}
    </>
  );
}
