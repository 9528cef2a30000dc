// Small parts that several views share.

import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { type Asked, DeskContext, useSettled } from "./hooks";
import type { Ask, Message, Underlined } from "./protocol";

type ChoiceProps<T> = { label: string; style: string; options: [T, string][]; value: T; onChange: (value: T) => void };

/** A row of buttons of which one is down. */
export function Choice<T>({ label, style, options, value, onChange }: ChoiceProps<T>) {
  return (
    <fieldset class={style} aria-label={label}>
      {options.map(([option, name]) => (
        <button type="button" key={name} aria-pressed={option === value} onClick={() => onChange(option)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}

export function Underline({ before, marked, after }: Underlined) {
  return (
    <>
      {before}
      <mark>{marked}</mark>
      {after}
    </>
  );
}

/** Messages put names in backquotes. */
const withCode = (text: string) =>
  text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part));

export function Messages({ messages = [], lines = false }: { messages?: Message[]; lines?: boolean }) {
  const { teach } = useContext(DeskContext);
  const detail = (text: string) => {
    const [first = "", ...rest] = text.split("\n");
    return (
      <div key={text} class="detail">
        <p class="sentence">{withCode(first)}</p>
        {rest.length > 0 && (
          <pre class={rest.some((line) => /\S {2}/.test(line)) ? undefined : "wrapped"}>{rest.join("\n")}</pre>
        )}
      </div>
    );
  };
  return messages.map(({ severity, message, line, excerpt, notes, help, entry }, index) => (
    <div key={index} class={`message ${severity}`}>
      <p class="sentence cause">
        {lines && line > 0 && `Line ${line}: `}
        {withCode(message)}
      </p>
      {excerpt && (
        <p class="excerpt">
          <Underline {...excerpt} /> <small>{excerpt.label}</small>
        </p>
      )}
      {[...notes, ...help].map(detail)}
      {entry && (
        <button type="button" class="link" onClick={() => teach(entry)}>
          Teach these words
        </button>
      )}
    </div>
  ));
}

/** Why a reply is not there: it is slow, and can be cancelled; or it was refused. */
export function Progress<A extends Ask>({ of, children }: { of: Asked<A>; children?: ComponentChildren }) {
  const isSlow = useSettled(of.pending, 500) && of.pending;
  const wasCancelled = !of.pending && of.refused?.[0]?.code === "cancelled";
  if (!isSlow && !wasCancelled) return of.pending ? null : <Messages messages={of.refused} />;
  return (
    <p class={isSlow ? "progress busy" : "progress"} role="status">
      {isSlow ? (children ?? "Searching…") : "The search was cancelled."}
      <button type="button" onClick={isSlow ? of.cancel : of.retry}>
        {isSlow ? "Cancel" : "Try again"}
      </button>
    </p>
  );
}
