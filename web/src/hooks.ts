import { createContext } from "preact";
import { useContext, useEffect, useMemo, useRef, useState } from "preact/hooks";
import { ask, CANCELLED, cancel } from "./engine";
import type { Setup } from "./game";
import type { Entry } from "./library";
import type { Ask, Message, Puzzle, Question, Reply } from "./protocol";

export type Notice = { text?: string; problems?: Message[]; link?: string; action?: [name: string, act: () => void] };
export type Mode = "solve" | "design";

/** What any part of the page may do. */
export type Desk = {
  setup: Setup;
  /** The names of the boxes, and what one is called. */
  boxes: string[];
  container: string;
  /** Adds a puzzle to the library, and shows it. */
  add: (puzzle: Puzzle, more?: Partial<Entry>, mode?: Mode) => void;
  show: (id: string) => void;
  /** Adds the puzzle in some text, or else shows why there is none. */
  paste: (text: string) => void;
  /** Asks what a sentence means, and adds that to the phrases. */
  teach: (sentence: string) => void;
  tell: (notice: Notice) => void;
};

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error("the page has no desk");
  return desk;
}

export type Asked<A extends Ask> = Reply<A> & {
  /** The reply, if there is one, is to an earlier question. */
  pending: boolean;
  cancel: () => void;
  retry: () => void;
};

/** The library's reply to a question, asked again whenever the question or the game changes. */
export function useAsk<A extends Ask>(name: A, question: Question<A> | null, delay = 0): Asked<A> {
  return useAskWith(useDesk().setup, name, question, delay);
}

export function useAskWith<A extends Ask>(setup: Setup, name: A, question: Question<A> | null, delay = 0): Asked<A> {
  const [attempt, setAttempt] = useState(0);
  // A question may hold a whole file.
  const key = useMemo(() => JSON.stringify([question, setup, attempt]), [question, setup, attempt]);
  const [last, setLast] = useState<{ key?: string; reply?: Reply<A> }>({});
  const isCancelled = last.key === key && last.reply === CANCELLED;
  useEffect(() => {
    const [asked, setup] = JSON.parse(key);
    if (asked === null) return setLast({});
    if (isCancelled) return;
    const controller = new AbortController();
    const timer = setTimeout(async () => {
      const reply = await ask(name, asked, setup, controller.signal);
      if (!controller.signal.aborted) setLast({ key, reply });
    }, delay);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [name, key, delay, isCancelled]);
  return {
    ...(question === null ? {} : last.reply),
    pending: question !== null && last.key !== key,
    cancel() {
      // The engine has not heard of a question that is still waiting out its delay.
      setLast({ key, reply: CANCELLED });
      cancel(name);
    },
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

/** A ref for what a button produces. It is scrolled into view each time that `key` becomes something new. */
export function useReveal<T extends HTMLElement>(key: unknown, takesFocus = false) {
  const ref = useRef<T>(null);
  useEffect(() => {
    if (!key) return;
    if (takesFocus) ref.current?.focus({ preventScroll: true });
    ref.current?.scrollIntoView({ block: "nearest" });
  }, [key, takesFocus]);
  return ref;
}
