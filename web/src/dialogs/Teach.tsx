// Teaches a wording by one example.

import { useState } from "preact/hooks";
import { ask } from "../engine";
import type { Setup } from "../game";
import type { Puzzle, Reply } from "../protocol";
import { sceneOf } from "../puzzle";
import { Area, Dialog, Messages } from "../widgets";

type Props = {
  sentence: string;
  puzzle: Puzzle;
  setup: Setup;
  onTaught: (phrases: string) => void;
  onClose: () => void;
};

export function Teach({ sentence: given, puzzle, setup, onTaught, onClose }: Props) {
  const [sentence, setSentence] = useState(given);
  const [known, setKnown] = useState("");
  const [reply, setReply] = useState<Reply<"teach"> | null>({});
  const teach = async () => {
    setReply(null);
    const reply = await ask("teach", { sentence, known, scene: sceneOf(puzzle) || "knights" }, setup);
    if (reply.value) onTaught(reply.value.phrases);
    setReply(reply);
  };
  const isReady = reply !== null && sentence.trim() && known.trim();
  return (
    <Dialog title="Teach a wording" onClose={onClose}>
      <Area isFirst={!given} label="The sentence that is not read" value={sentence} onInput={setSentence} />
      <Area
        isFirst={Boolean(given)}
        label="The same in plain words"
        placeholder="This box is empty"
        value={known}
        onInput={setKnown}
      />
      <div class="row">
        <button type="button" class="primary" aria-disabled={!isReady} onClick={() => isReady && teach()}>
          Teach it
        </button>
      </div>
      <div class="stack" aria-live="polite" aria-busy={reply === null}>
        {reply === null && <p class="progress busy">Looking for the smallest lesson…</p>}
        <Messages messages={reply?.refused?.map((message) => ({ ...message, unread: null }))} />
        {reply?.value && (
          <>
            <p class="read">{reply.value.summary ? `Learnt ${reply.value.summary}.` : "It means that already."}</p>
            <ul class="account small">
              {reply.value.samples.map(([sample, meaning]) => (
                <li key={sample}>
                  “{sample}” now means “{meaning}”
                </li>
              ))}
            </ul>
          </>
        )}
      </div>
    </Dialog>
  );
}
