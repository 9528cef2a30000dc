// The frame of the page: what is being worked on, and how it is kept and shared.

import { useCallback, useEffect, useState } from "preact/hooks";
import { Bench } from "./Bench";
import { ask, compiled } from "./engine";
import { EXAMPLES } from "./examples";
import { type Desk, DeskContext, useSettled } from "./hooks";
import { Icon } from "./Icon";
import { fromFragment, toFragment } from "./link";
import type { Tool } from "./panels/Design";
import { withEntry } from "./panels/Phrases";
import type { Kind, Message } from "./protocol";
import { Choice, Messages } from "./widgets";
import { BLANK, isBlank, isPuzzle, load, type Mode, save, type Work, withPuzzle } from "./work";

const KINDS: Record<Kind, { name: string; title: string; lead: string }> = {
  boxes: {
    name: "Boxes",
    title: "Which box holds the gems?",
    lead: "At least one box is wholly true, at least one is wholly false, and just one has the gems.",
  },
  maze: {
    name: "Maze",
    title: "What haunts the maze?",
    lead: "Ghosts show only in a mirror, vampires only without one, and zombies always.",
  },
  code: { name: "Code", title: "What opens the lock?", lead: "Give each guess, and what was said of it." },
  story: { name: "Story", title: "Who tells the truth?", lead: "Paste a story of knights and knaves, or of caskets." },
};

type Notice = { text?: string; problems?: Message[]; link?: string; undo?: () => void; isBrief?: boolean };

const BRIEF_MS = 12_000;

export function App() {
  const [work, setWork] = useState(() => load("work") ?? BLANK);
  const [beforeLink, setBeforeLink] = useState(() => load("before-link"));
  const [notice, setNotice] = useState<Notice | null>(null);
  const [tool, setTool] = useState<Tool>("phrases");
  const [engine, setEngine] = useState<"loading" | "ready" | "failed">("loading");
  const [isKept, setKept] = useState(true);
  const phrases = useSettled(work.phrases, 250);
  const puzzle = work.puzzles[work.kind];

  const change = useCallback((next: Work) => {
    setWork(next);
    setKept(save("work", next));
    setNotice(null);
  }, []);

  useEffect(() => {
    compiled.then(
      () => setEngine("ready"),
      () => setEngine("failed"),
    );
    const follow = async () => {
      const fragment = location.hash;
      if (!fragment) return;
      try {
        const shared = await fromFragment(fragment);
        const own = load("work");
        const hasWork = own && (own.phrases || !isBlank(own.puzzles[shared.puzzle.kind]));
        const kept = load("before-link") ?? (hasWork ? own : null);
        save("before-link", kept);
        setBeforeLink(kept);
        change({ ...withPuzzle(own ?? BLANK, shared.puzzle), phrases: shared.phrases, mode: "solve" });
      } catch (error) {
        setNotice({
          text: `This link cannot be opened: ${(error as Error).message}. Your own work is as you left it.`,
        });
      }
      history.replaceState(null, "", location.pathname + location.search);
    };
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [change]);

  useEffect(() => {
    const timer = notice?.isBrief ? setTimeout(() => setNotice(null), BRIEF_MS) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);

  const desk: Desk = {
    phrases,
    open(next, text, mode = work.mode) {
      if (!isPuzzle(next)) return setNotice({ text: "The parts of that puzzle do not fit the editor." });
      change({ ...withPuzzle(work, next), mode });
      setNotice({ text, isBrief: true, undo: isBlank(work.puzzles[next.kind]) ? undefined : () => change(work) });
      scrollTo(0, 0);
    },
    teach(entry) {
      const scene = puzzle.kind === "story" ? puzzle.scene : puzzle.kind === "code" ? "code" : null;
      change({ ...work, mode: "design", phrases: withEntry(work.phrases, entry, scene) });
      setTool("phrases");
      setTimeout(() => {
        const editor = document.querySelector<HTMLTextAreaElement>("#phrases");
        const gap = editor?.value.lastIndexOf("...") ?? 0;
        editor?.focus();
        editor?.setSelectionRange(gap, gap + 3);
      });
    },
    complain: (problems) => setNotice({ problems }),
  };

  const share = async () => {
    try {
      const link = new URL(await toFragment({ puzzle, phrases: work.phrases }), location.href).href;
      const isCopied = await navigator.clipboard?.writeText(link).then(
        () => true,
        () => false,
      );
      setNotice({ text: isCopied ? "The link is copied." : "Copy this link.", link });
    } catch (error) {
      setNotice({ text: `No link can be made of this: ${(error as Error).message}.` });
    }
  };

  const showExample = async () => {
    const { value, refused = [] } = await ask("paste", { text: EXAMPLES[work.kind] }, phrases);
    if (value) desk.open(value.puzzle, "Here is an example.");
    else desk.complain(refused);
  };

  const leaveLink = (back: Work | null) => {
    if (back) change({ ...work, ...back });
    save("before-link", null);
    setBeforeLink(null);
  };

  return (
    <DeskContext.Provider value={desk}>
      <header class="masthead">
        <p class="wordmark">
          <Icon name="gem" /> parlor
        </p>
        <Choice
          label="Kind of puzzle"
          style="tabs kinds"
          options={Object.entries(KINDS).map(([kind, { name }]) => [kind as Kind, name])}
          value={work.kind}
          onChange={(kind) => change({ ...work, kind })}
        />
        <Choice<Mode>
          label="Mode"
          style="switch"
          options={[
            ["solve", "Solve"],
            ["design", "Design"],
          ]}
          value={work.mode}
          onChange={(mode) => change({ ...work, mode })}
        />
        <button type="button" class="share" aria-label="Share" onClick={share}>
          <Icon name="link" /> <span>Share</span>
        </button>
      </header>
      <main data-engine={engine}>
        <div class="heading">
          <div>
            <h1>{KINDS[work.kind].title}</h1>
            <p class="quiet">{KINDS[work.kind].lead}</p>
          </div>
          <div class="row">
            <button type="button" onClick={showExample}>
              Example
            </button>
            <button
              type="button"
              disabled={isBlank(puzzle)}
              onClick={() => desk.open(BLANK.puzzles[work.kind], "Cleared.")}
            >
              Clear
            </button>
          </div>
        </div>
        {engine === "failed" && <p class="banner">The engine could not be loaded. Check the connection, and reload.</p>}
        {!isKept && <p class="banner">This browser does not let the page save, so a reload will lose your work.</p>}
        {beforeLink && (
          <p class="banner">
            <span>A shared link took the place of your own puzzle and phrases.</span>
            <button type="button" onClick={() => leaveLink(beforeLink)}>
              Back to my work
            </button>
            <button type="button" onClick={() => leaveLink(null)}>
              Keep this
            </button>
          </p>
        )}
        <Bench work={work} onChange={change} tool={tool} onTool={setTool} />
      </main>
      <footer>Everything runs on this device. Nothing that you type leaves it.</footer>
      <div role="status">{notice && <Toast notice={notice} onClose={() => setNotice(null)} />}</div>
    </DeskContext.Provider>
  );
}

function Toast({ notice, onClose }: { notice: Notice; onClose: () => void }) {
  const { text, problems, link, undo } = notice;
  return (
    <div class="toast">
      <div>
        {text && <p>{text}</p>}
        <Messages messages={problems} lines />
        {link && <input readOnly aria-label="Link" value={link} onFocus={(event) => event.currentTarget.select()} />}
      </div>
      {undo && (
        <button type="button" onClick={undo}>
          Undo
        </button>
      )}
      <button type="button" class="bare" aria-label="Dismiss" onClick={onClose}>
        <Icon name="cross" />
      </button>
    </div>
  );
}
