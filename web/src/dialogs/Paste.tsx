// The one place to paste any puzzle. Text that is refused stays, to be edited.

import { useState } from "preact/hooks";
import { useAsk, useDesk } from "../hooks";
import { byteString, fragmentIn } from "../link";
import type { Puzzle } from "../protocol";
import { gist, isText, KIND_NAMES } from "../puzzle";
import { addSet } from "../sets";
import { read, write } from "../store";
import { AccountList, Area, Dialog, Messages } from "../widgets";

export function Paste({ onClose }: { onClose: () => void }) {
  const { add, boxes, tell } = useDesk();
  const [text, setText] = useState(() => [read("pasted")].find(isText) ?? "");
  // A page that is installed has no address bar to take a link.
  const link = fragmentIn(text);
  const { value, refused, pending } = useAsk("paste", text.trim() && !link ? { text } : null, 200);
  const keep = (text: string) => {
    setText(text);
    write("pasted", text || null);
  };
  const open = () => {
    if (link) location.hash = link;
    else if (value && !pending) add(value.puzzle, { account: value.account });
    else return;
    keep("");
    onClose();
  };
  const keepAsSet = async () => {
    await addSet("pasted", byteString(new TextEncoder().encode(text)));
    tell({ text: "The puzzles are in Design, under Sets." });
    onClose();
  };
  return (
    <Dialog title="Paste a puzzle" onClose={onClose}>
      <Area
        isFirst
        label="Boxes, a story, a lock, a maze's game ID or a link, as it stands"
        placeholder={"Blue: This box is empty\nWhite: The blue box is false\nBlack: Only one box is true"}
        value={text}
        onInput={keep}
      />
      <section class="stack" aria-label="What was read" aria-live="polite" aria-busy={pending}>
        <Messages messages={refused} lines />
        {value && (
          <>
            <h3>{KIND_NAMES[value.puzzle.kind]}</h3>
            <ul class="account">
              {parts(value.puzzle, boxes).map(([label, text], index) => (
                <li key={index}>
                  <b>{label}</b> {text}
                </li>
              ))}
            </ul>
            <AccountList account={value.account} />
          </>
        )}
        {value?.hasMore && <p>The text holds more puzzles, and this is its first.</p>}
      </section>
      <div class="row">
        <button type="button" class="primary" disabled={!link && (!value || pending)} onClick={open}>
          Open it
        </button>
        {value?.hasMore && (
          <button type="button" onClick={keepAsSet}>
            Keep them all as a set
          </button>
        )}
      </div>
    </Dialog>
  );
}

function parts(puzzle: Puzzle, boxes: string[]): [label: string, text: string][] {
  switch (puzzle.kind) {
    case "boxes":
      return puzzle.boxes.flatMap((texts, box) =>
        (texts.length > 0 ? texts : ["(nothing)"]).map((text): [string, string] => [`${boxes[box]}:`, text]),
      );
    case "code":
      return puzzle.clues.map(({ guess, says }) => [guess, says]);
    default:
      return [["", gist(puzzle).slice(0, 300)]];
  }
}
