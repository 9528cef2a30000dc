// The frame of the page: which puzzle is open, and the ways to get another.

import { useEffect, useMemo, useState } from "preact/hooks";
import { Banners } from "./Banners";
import { Bench } from "./Bench";
import { Library } from "./dialogs/Library";
import { Paste } from "./dialogs/Paste";
import { Pictures } from "./dialogs/Pictures";
import { Teach } from "./dialogs/Teach";
import { ask, compiled } from "./engine";
import { EXAMPLES } from "./examples";
import { changeOwnGame, type Game, ownGame, PARLOR, type Setup, setupOf } from "./game";
import { edited, fresh, type History, redone, undone } from "./history";
import { type Desk, DeskContext, type Mode, type Notice, useAskWith, useSettled } from "./hooks";
import { Icon } from "./Icon";
import { change, entries, keep, newEntry, entry as stored } from "./library";
import { fromFragment } from "./link";
import type { Kind, Puzzle } from "./protocol";
import { BLANK, isBlank, isPuzzle, KIND_NAMES, same } from "./puzzle";
import { share } from "./share";
import { preference, useStore, write } from "./store";
import { useOpenEntry } from "./useOpenEntry";
import { usePasting } from "./usePasting";
import { Choice, Messages, UndoRedo } from "./widgets";

const HEADINGS: Record<Kind, [title: string, lead: string]> = {
  boxes: [
    "Which box holds the gems?",
    "At least one box is wholly true, at least one is wholly false, and just one has the gems.",
  ],
  maze: ["What haunts the maze?", "Ghosts show only in a mirror, vampires only without one, and zombies always."],
  code: ["What opens the lock?", "Give each guess, and what was said of it."],
  story: ["Who tells the truth?", "Paste a story of knights, caskets, suspects, doors or the like, with its question."],
};

type Opened =
  { dialog: "library" | "paste" } | { dialog: "pictures"; files: File[] } | { dialog: "teach"; sentence: string };

export function App() {
  useStore();
  const { entry, open, openLatest } = useOpenEntry();
  const [mode, setMode] = useState<Mode>(preference("mode", ["solve", "design"])[0]);
  const [notice, setNotice] = useState<Notice | null>(null);
  const [opened, setOpened] = useState<Opened | null>(null);
  const [engine, setEngine] = useState<"loading" | "ready" | "failed">("loading");
  const puzzle = entry.puzzle.now;
  const game = entry.game ?? ownGame();

  // Loading a game is slow, so it waits for a pause in typing. Another puzzle's game must never be used meanwhile.
  const typed = JSON.stringify([entry.id, setupOf(game.now)]);
  const paused = useSettled(typed, 300);
  const inUse = JSON.stringify(JSON.parse(JSON.parse(paused)[0] === entry.id ? paused : typed)[1]);
  const setup: Setup = useMemo(() => JSON.parse(inUse), [inUse]);
  const about = useAskWith(setup, "game", {});

  const chooseMode = (mode: Mode) => {
    setMode(mode);
    write("choice.mode", mode);
  };
  const changeGame = (step: (game: History<Game>) => History<Game>) =>
    entry.game ? change(entry, ({ game }) => ({ game: game && step(game) })) : changeOwnGame(step);
  const changePuzzle = (step: (puzzle: History<Puzzle>) => History<Puzzle>) =>
    change(entry, (kept) => {
      const puzzle = step(kept.puzzle);
      const isStillBlank = (box: number) => puzzle.now.kind === "boxes" && !puzzle.now.boxes[box]?.join("").trim();
      return { puzzle, blank: kept.blank.filter(isStillBlank), given: mode === "design" ? puzzle.now : kept.given };
    });
  const edit = (next: Puzzle, field?: string) => changePuzzle((puzzle) => edited(puzzle, next, field));

  const desk: Desk = {
    setup,
    boxes: about.value?.boxes ?? ["blue", "white", "black"],
    container: about.value?.container ?? "box",
    add(puzzle, more, nextMode) {
      if (!isPuzzle(puzzle)) return setNotice({ text: "The parts of that puzzle do not fit the editor." });
      // It was read with the game that is in use.
      const added = newEntry(puzzle, { game: entry.game && fresh(game.now), ...more });
      keep(added);
      desk.show(added.id);
      if (nextMode) chooseMode(nextMode);
    },
    show(id) {
      const next = stored(id);
      if (!next) return;
      change(next, () => ({ isRemoved: false }));
      open(next);
      setOpened(null);
      setNotice(null);
      scrollTo(0, 0);
    },
    async paste(text) {
      const { value } = await ask("paste", { text }, setup);
      if (value && !value.hasMore) return desk.add(value.puzzle, { account: value.account });
      write("pasted", text);
      setOpened({ dialog: "paste" });
    },
    teach: (sentence) => setOpened({ dialog: "teach", sentence }),
    tell: setNotice,
  };
  usePasting(desk, (files) => setOpened({ dialog: "pictures", files }));

  useEffect(() => {
    compiled.then(
      () => setEngine("ready"),
      () => setEngine("failed"),
    );
    const follow = async () => {
      const fragment = location.hash;
      if (!fragment) return;
      history.replaceState(history.state, "", location.pathname + location.search);
      try {
        const { puzzle, game } = await fromFragment(fragment);
        const own = same(setupOf(game), setupOf(ownGame().now)) ? undefined : fresh(game);
        const known = entries().find((entry) => same([entry.puzzle.now, entry.game?.now], [puzzle, own?.now]));
        if (known) desk.show(known.id);
        else desk.add(puzzle, { game: own, name: "From a link" });
        chooseMode("solve");
      } catch (error) {
        setNotice({
          text: `This link cannot be opened: ${(error as Error).message}. Your own work is as you left it.`,
        });
      }
    };
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      // Other fields have the browser's own undo.
      const isElsewhere = event.target instanceof Element && event.target.closest("dialog, .tools");
      const key = (event.ctrlKey || event.metaKey) && !isElsewhere && event.key.toLowerCase();
      if (key !== "z" && key !== "y") return;
      event.preventDefault();
      changePuzzle(key === "y" || event.shiftKey ? redone : undone);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  const showExample = async () => {
    const { value, refused } = await ask("paste", { text: EXAMPLES[puzzle.kind] }, setupOf(PARLOR));
    const isOwnGame = setupOf(ownGame().now).settings === "";
    if (value) desk.add(value.puzzle, { name: "Example", game: isOwnGame ? undefined : fresh(PARLOR) });
    else setNotice({ problems: refused });
  };

  const isThemed = puzzle.kind === "boxes" && (setup.settings !== "" || puzzle.rules);
  const [title, lead] = isThemed
    ? [`Which ${desk.container} is it?`, "This game has words or rules of its own."]
    : HEADINGS[puzzle.kind];
  const close = () => setOpened(null);
  return (
    <DeskContext.Provider value={desk}>
      <header class="masthead">
        <p class="wordmark">
          <Icon name="gem" /> parlor
        </p>
        <Choice
          label="Kind of puzzle"
          style="tabs kinds"
          options={Object.entries(KIND_NAMES) as [Kind, string][]}
          value={puzzle.kind}
          onChange={(kind) => kind !== puzzle.kind && openLatest(kind)}
        />
        <Choice<Mode>
          label="Mode"
          style="switch"
          options={[
            ["solve", "Solve"],
            ["design", "Design"],
          ]}
          value={mode}
          onChange={chooseMode}
        />
        <button type="button" class="share" aria-label="Share" onClick={() => share(entry, game.now, setNotice)}>
          <Icon name="link" /> <span>Share</span>
        </button>
      </header>
      <main data-engine={engine} aria-busy={about.pending || paused !== typed}>
        <div class="heading">
          <div>
            <h1>{title}</h1>
            <p class="quiet">{lead}</p>
          </div>
          <div class="row toolbar">
            <button type="button" onClick={() => setOpened({ dialog: "paste" })}>
              <Icon name="paste" /> Paste
            </button>
            <button type="button" onClick={() => setOpened({ dialog: "pictures", files: [] })}>
              <Icon name="camera" /> Screenshot
            </button>
            <button type="button" onClick={() => setOpened({ dialog: "library" })}>
              <Icon name="books" /> Library
            </button>
            <button type="button" aria-disabled={isBlank(puzzle)} onClick={() => open(newEntry(BLANK[puzzle.kind]))}>
              New
            </button>
            <button type="button" onClick={showExample}>
              Example
            </button>
            <UndoRedo history={entry.puzzle} onStep={changePuzzle} />
          </div>
        </div>
        <Banners entry={entry} about={about.value} isPlaying={mode === "solve"} hasEngine={engine !== "failed"} />
        <Bench entry={entry} mode={mode} about={about} game={game} onGame={changeGame} onChange={edit} />
      </main>
      <footer>Everything runs on this device. Nothing that you type leaves it.</footer>
      {opened?.dialog === "library" && (
        <Library openId={entry.id} onRemoveOpen={() => openLatest(puzzle.kind)} onClose={close} />
      )}
      {opened?.dialog === "paste" && <Paste onClose={close} />}
      {opened?.dialog === "pictures" && (
        <Pictures files={opened.files} puzzle={puzzle} onChange={edit} onClose={close} />
      )}
      {opened?.dialog === "teach" && (
        <Teach
          sentence={opened.sentence}
          puzzle={puzzle}
          setup={setupOf(game.now)}
          onClose={close}
          onTaught={(phrases) => changeGame((game) => edited(game, { ...game.now, phrases }))}
        />
      )}
      <div role="status">{notice && <Toast notice={notice} onClose={() => setNotice(null)} />}</div>
    </DeskContext.Provider>
  );
}

function Toast({ notice, onClose }: { notice: Notice; onClose: () => void }) {
  const { text, problems, link, action } = notice;
  return (
    <div class="toast">
      <div>
        {text && <p>{text}</p>}
        <Messages messages={problems} lines />
        {link && <input readOnly aria-label="Link" value={link} onFocus={(event) => event.currentTarget.select()} />}
      </div>
      {action && (
        <button type="button" onClick={action[1]}>
          {action[0]}
        </button>
      )}
      <button type="button" class="bare" aria-label="Dismiss" onClick={onClose}>
        <Icon name="cross" />
      </button>
    </div>
  );
}
