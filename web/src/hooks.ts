import { createContext } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { ask, cancel } from "./engine";
import type { Ask, Message, Puzzle, Question, Reply } from "./protocol";

/** What any part of the page may do. */
export type Desk = {
  phrases: string;
  /** Puts a puzzle in its editor, with a notice that can undo that. */
  open: (puzzle: Puzzle, notice: string, mode?: "solve" | "design") => void;
  /** Adds an entry to the phrasebook editor, and goes there. */
  teach: (entry: string) => void;
  complain: (messages: Message[]) => void;
};

export const DeskContext = createContext<Desk>({ phrases: "", open() {}, teach() {}, complain() {} });

export type Asked<A extends Ask> = Reply<A> & {
  /** The reply, if there is one, is to an earlier question. */
  pending: boolean;
  cancel: () => void;
  retry: () => void;
};

/** The library's reply to a question, asked again whenever the question or the phrases change. */
export function useAsk<A extends Ask>(name: A, question: Question<A> | null, delay = 0): Asked<A> {
  const { phrases } = useContext(DeskContext);
  const [attempt, setAttempt] = useState(0);
  // A question may hold a whole file.
  const key = useMemo(() => JSON.stringify([question, phrases, attempt]), [question, phrases, attempt]);
  const [last, setLast] = useState<{ key?: string; reply?: Reply<A> }>({});
  useEffect(() => {
    const [asked, phrases] = JSON.parse(key);
    if (asked === null) return setLast({});
    const controller = new AbortController();
    const timer = setTimeout(async () => {
      const reply = await ask(name, asked, phrases, controller.signal);
      if (!controller.signal.aborted) setLast({ key, reply });
    }, delay);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [name, key, delay]);
  return {
    ...(question === null ? {} : last.reply),
    pending: question !== null && last.key !== key,
    cancel: () => cancel(name),
    retry: () => setAttempt(attempt + 1),
  };
}

/** A value, once it has stopped changing. */
export function useSettled<T>(value: T, delay: number): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delay);
    return () => clearTimeout(timer);
  }, [value, delay]);
  return settled;
}

/** State that starts afresh whenever `key` changes. */
export function useStateFor<T>(key: string, fresh: T): [T, (change: Partial<T>) => void] {
  const [held, hold] = useState({ key, state: fresh });
  if (held.key !== key) hold({ key, state: fresh });
  const change = (change: Partial<T>) => hold((held) => ({ ...held, state: { ...held.state, ...change } }));
  return [held.key === key ? held.state : fresh, change];
}
