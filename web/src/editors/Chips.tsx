// The words that can come next in the statement being typed.

import { useLayoutEffect, useRef } from "preact/hooks";
import { useAsk } from "../hooks";
import { Icon } from "../Icon";

type Props = { label: string; text: string; onWrite: (text: string) => void; onDone: () => void; onClose: () => void };

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export function Chips({ label, text, onWrite, onDone, onClose }: Props) {
  const { value, pending } = useAsk("statement", { text });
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
      aria-busy={pending}
      onKeyDown={onKeyDown}
      onMouseDown={(event) => event.preventDefault()}
    >
      <div class="controls">
        <span class="quiet">Next word</span>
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
      <div class="sentences">
        {value?.sentences.map((sentence, index) => (
          <button type="button" class="link" key={index} onClick={() => take(sentence)}>
            {sentence}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
