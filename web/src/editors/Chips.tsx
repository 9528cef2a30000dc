// The words that can come next in the statement being typed.

import { useLayoutEffect, useRef } from "preact/hooks";
import { useAsk, useStateFor } from "../hooks";
import { Icon } from "../Icon";
import type { Chip } from "../protocol";
import { Choice } from "../widgets";

type Props = { label: string; text: string; onWrite: (text: string) => void; onDone: () => void; onClose: () => void };

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export function Chips({ label, text, onWrite, onDone, onClose }: Props) {
  const { value, pending } = useAsk("statement", { text });
  const [more, setMore] = useStateFor(text, { isShown: false, letter: "" });
  const all = useAsk("allNext", more.isShown ? { text } : null);
  const endings = value && value.state !== "read" ? value.sentences : [];
  const tray = useRef<HTMLFieldSetElement>(null);
  const hadFocus = useRef(false);
  const buttons = () => [...(tray.current?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];

  // Whoever picks by keyboard starts again from the likeliest word.
  useLayoutEffect(() => {
    if (pending || !hadFocus.current) return;
    hadFocus.current = false;
    (tray.current?.querySelector<HTMLElement>(".words button") ?? tray.current?.querySelector(".primary"))?.focus();
  }, [pending]);

  const take = (next: string) => {
    if (pending) return;
    hadFocus.current = tray.current?.contains(document.activeElement) ?? false;
    onWrite(next);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = ARROWS[event.key];
    if (event.key === "Escape") {
      document.querySelector<HTMLElement>(".plaque.active textarea")?.focus();
      onClose();
    } else if (step) {
      const all = buttons();
      all.at((all.indexOf(event.target as HTMLElement) + step) % all.length)?.focus();
      event.preventDefault();
    }
  };

  return (
    // A tap leaves the cursor in the statement, so that typing and tapping mix.
    <fieldset
      class="chips"
      ref={tray}
      aria-label={label}
      aria-busy={pending || all.pending}
      onKeyDown={onKeyDown}
      onMouseDown={(event) => event.preventDefault()}
    >
      <div class="controls">
        <span class="quiet">Next word</span>
        <button type="button" aria-expanded={more.isShown} onClick={() => setMore({ isShown: !more.isShown })}>
          More words
        </button>
        <button
          type="button"
          aria-label="Take back a word"
          disabled={!text}
          onClick={() => onWrite(text.trimEnd().slice(0, text.trimEnd().lastIndexOf(" ") + 1))}
        >
          <Icon name="erase" />
        </button>
        <button type="button" class="primary" onClick={onDone}>
          Done
        </button>
      </div>
      <div class="words">
        {value?.next.map((chip, index) => (
          <button type="button" key={index} onClick={() => take(chip.text)}>
            {chip.word}
          </button>
        ))}
      </div>
      {all.value && !all.pending && (
        <AllWords chips={all.value} letter={more.letter} onLetter={(letter) => setMore({ letter })} onTake={take} />
      )}
      <div class="sentences">
        {endings.map((sentence, index) => (
          <button type="button" class="link" key={index} onClick={() => take(sentence)}>
            {sentence}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** With more words than this, they are shown by their first letter. */
const MOST_AT_ONCE = 40;

type AllProps = { chips: Chip[]; letter: string; onLetter: (letter: string) => void; onTake: (text: string) => void };

function AllWords({ chips, letter, onLetter, onTake }: AllProps) {
  const initial = ({ word }: Chip) => /^"?([a-z])/.exec(word)?.[1] ?? "#";
  const letters = chips.length > MOST_AT_ONCE ? [...new Set(chips.map(initial))].sort() : [];
  return (
    <div class="stack all">
      {chips.length === 0 && <p class="quiet">No word can come next. Take one back.</p>}
      {letters.length > 0 && (
        <Choice
          label="First letter"
          style="letters"
          options={letters.map((letter) => [letter, letter.toUpperCase()])}
          value={letter}
          onChange={onLetter}
        />
      )}
      <div class="words">
        {chips
          .filter((chip) => letters.length === 0 || initial(chip) === letter)
          .map((chip, index) => (
            <button type="button" key={index} onClick={() => onTake(chip.text)}>
              {chip.word}
            </button>
          ))}
      </div>
    </div>
  );
}
