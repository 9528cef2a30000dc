// Small parts that several views share.

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type History, redone, undone } from "./history";
import { type Asked, useDesk, useSettled } from "./hooks";
import { Icon } from "./Icon";
import type { Account, Ask, Message, Underlined } from "./protocol";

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
  const { teach } = useDesk();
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
  return messages.map(({ severity, message, line, cell, excerpt, notes, help, unread }, index) => (
    <div key={index} class={`message ${severity}`}>
      <p class="sentence cause">
        {lines && line > 0 && (cell ? `Cell ${cell}: ` : `Line ${line}: `)}
        {withCode(message)}
      </p>
      {excerpt && (
        <p class="excerpt">
          <Underline {...excerpt} /> <small>{excerpt.label}</small>
        </p>
      )}
      {[...notes, ...help].map(detail)}
      {unread && (
        <button type="button" class="link" onClick={() => teach(unread)}>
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

type UndoProps<T> = { history: History<T>; onStep: (step: (history: History<T>) => History<T>) => void; of?: string };

/** They are never disabled outright, which would drop the focus of someone who undoes all the way. */
export function UndoRedo<T>({ history, onStep, of = "" }: UndoProps<T>) {
  return (
    <span class="row undo">
      <button
        type="button"
        aria-label={`Undo${of}`}
        title="Undo"
        aria-disabled={history.past.length === 0}
        onClick={() => history.past.length > 0 && onStep(undone)}
      >
        <Icon name="undo" />
      </button>
      <button
        type="button"
        aria-label={`Redo${of}`}
        title="Redo"
        aria-disabled={history.future.length === 0}
        onClick={() => history.future.length > 0 && onStep(redone)}
      >
        <Icon name="redo" />
      </button>
    </span>
  );
}

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[data-first]")?.focus();
    return () => void setTimeout(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <div class="stack">
        <div class="row spread">
          <h2>{title}</h2>
          <button type="button" class="bare" aria-label="Close" onClick={onClose}>
            <Icon name="cross" />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}

type DropProps = { label: string; hint: string; accept?: string; multiple?: boolean; onFiles: (files: File[]) => void };

export function Drop({ label, hint, accept, multiple, onFiles }: DropProps) {
  return (
    <label
      class="drop"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onFiles([...(event.dataTransfer?.files ?? [])]);
      }}
    >
      <Icon name="file" />
      <strong>{label}</strong>
      <span class="quiet">{hint}</span>
      <input
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget: input }) => {
          onFiles([...(input.files ?? [])]);
          // So that the same file can be chosen again.
          input.value = "";
        }}
      />
    </label>
  );
}

/** What was taken to hold, and what was not read. */
export function AccountList({ account }: { account: Account }) {
  const groups = { "Read as a rule": account.stated, Assumed: account.assumed, "Set aside": account.setAside };
  const lines = Object.entries(groups).flatMap(([label, texts]) => texts.map((text) => [label, text]));
  if (lines.length === 0) return null;
  return (
    <ul class="account small">
      {lines.map(([label, text], index) => (
        <li key={index}>
          <b>{label}:</b> {text}
        </li>
      ))}
    </ul>
  );
}

export function Table({ label, headings, rows }: { label: string; headings: string[]; rows: string[][] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table is scrolled by keyboard
    <section class="scroller" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {headings.map((heading, column) => (
              <th key={column} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column} data-value={cell}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

type AreaProps = {
  label: string;
  value: string;
  placeholder?: string;
  isCode?: boolean;
  isFirst?: boolean;
  onInput: (text: string) => void;
};

/** A labelled text area that grows with its text. */
export function Area({ label, value, placeholder, isCode, isFirst, onInput }: AreaProps) {
  return (
    <label class="area">
      <span class="quiet small">{label}</span>
      <span class={isCode ? "field mono" : "field"}>
        <div aria-hidden="true">{value || placeholder} </div>
        <textarea
          aria-label={label}
          data-first={isFirst}
          value={value}
          placeholder={placeholder}
          spellcheck={false}
          autocapitalize="off"
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </span>
    </label>
  );
}
