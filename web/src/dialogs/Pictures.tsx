// Reads the statements off pictures of the game's boxes, for the user to check.

import { useEffect, useState } from "preact/hooks";
import { useDesk } from "../hooks";
import { Icon } from "../Icon";
import type { Plaque } from "../pictures/read";
import type { Puzzle } from "../protocol";
import { filled, isBlank, replaced } from "../puzzle";
import { Area, Dialog, Drop } from "../widgets";

/** `box` is empty until it is known. */
type Found = Plaque & { text: string; box: string; isRepeat: boolean };

type Props = { files: File[]; puzzle: Puzzle; onChange: (puzzle: Puzzle) => void; onClose: () => void };

/** What was read when the dialog was last closed. */
let unused: Found[] = [];

export function Pictures({ files, puzzle, onChange, onClose }: Props) {
  const { add, boxes, container } = useDesk();
  const [found, setFound] = useState(unused);
  unused = found;
  const [faults, setFaults] = useState<string[]>([]);
  const [waiting, setWaiting] = useState(0);

  const take = async (files: File[]) => {
    setFaults([]);
    setWaiting((count) => count + files.length);
    for (const file of files) {
      try {
        const plaques = await (await import("../pictures/read")).readPlaques(file);
        const checked = (plaque: Plaque, earlier: Found[]) => {
          const text = plaque.words.map(({ text }) => text).join(" ");
          // A box may say one thing twice, which changes the answer. But a picture is more often taken twice.
          const isRepeat = earlier.some(
            ({ colour, words }) => colour === plaque.colour && letters(words) === letters(plaque.words),
          );
          return { ...plaque, text, isRepeat, box: boxes.includes(plaque.colour) && !isRepeat ? plaque.colour : "" };
        };
        setFound((earlier) => [...earlier, ...plaques.map((plaque) => checked(plaque, earlier))]);
      } catch (error) {
        setFaults((earlier) => [...earlier, `${file.name}: ${(error as Error).message}`]);
      }
      setWaiting((count) => count - 1);
    }
  };
  useEffect(() => void take(files), [files]);

  const change = (index: number, ...plaques: Found[]) => setFound((found) => replaced(found, index, ...plaques));
  const statements = boxes.map((name) => found.filter(({ box }) => box === name).map(({ text }) => text));
  const open = isBlank(puzzle) ? undefined : filled(puzzle);
  const written = open?.kind === "boxes" ? open.boxes : undefined;
  const fitsOpen =
    written && found.length > 0 && statements.every((texts, box) => !texts.length || !written[box]?.length);
  const isUnready = waiting > 0 || found.length === 0 || found.some(({ box }) => !box);
  const use = (isNew: boolean) => {
    const joined = statements.map((texts, box) => [...(written?.[box] ?? []), ...texts]);
    if (isNew) add({ kind: "boxes", boxes: statements }, { name: "From pictures" }, "solve");
    else onChange({ ...puzzle, kind: "boxes", boxes: joined });
    setFound([]);
    unused = [];
    onClose();
  };
  const item = (plaque: Found, index: number) => {
    const doubtful = plaque.words.filter((word) => word.isDoubtful && plaque.text.includes(word.text));
    return (
      <li key={index}>
        <img src={plaque.picture} alt={`Plaque ${index + 1}, as it was photographed`} />
        <div class="stack">
          <Area
            label={`Statement ${index + 1}`}
            value={plaque.text}
            onInput={(text) => change(index, { ...plaque, text })}
          />
          {doubtful.length > 0 && (
            <p class="small doubtful">
              Check these words:{" "}
              {doubtful.map(({ text }, index) => (
                <mark key={index}>{text}</mark>
              ))}
            </p>
          )}
          {plaque.isRepeat && !plaque.box && (
            <p class="small doubtful">
              An earlier picture has this too. Leave it out, unless its {container} says it twice.
            </p>
          )}
          <div class="row spread">
            <select
              aria-label={`The ${container} of statement ${index + 1}`}
              value={plaque.box}
              onChange={(event) => change(index, { ...plaque, box: event.currentTarget.value })}
            >
              <option value="">Which {container}?</option>
              {boxes.map((name) => (
                <option key={name} value={name}>
                  On the {name} {container}
                </option>
              ))}
            </select>
            <button
              type="button"
              class="bare"
              aria-label={`Leave out statement ${index + 1}`}
              onClick={(event) => event.detail < 2 && change(index)}
            >
              <Icon name="cross" />
            </button>
          </div>
        </div>
      </li>
    );
  };

  return (
    <Dialog title="From a screenshot" onClose={onClose}>
      <Drop
        multiple
        accept="image/*"
        label="Choose, drop or paste pictures"
        hint="One close picture of each box reads best. They stay on this device"
        onFiles={take}
      />
      <ul class="plaques">{found.map(item)}</ul>
      <div class="stack" role="status" aria-busy={waiting > 0}>
        {waiting > 0 && <p class="progress busy">Reading… The first picture needs a download of 4 MB.</p>}
        {faults.map((fault) => (
          <p key={fault} class="message error">
            {fault}
          </p>
        ))}
        {found.length > 0 && <p class="quiet">Check each statement and its {container} against the picture.</p>}
      </div>
      <div class="row">
        <button type="button" class="primary" disabled={isUnready} onClick={() => use(!fitsOpen)}>
          {fitsOpen ? "Add them to the open puzzle" : "These are right"}
        </button>
        {fitsOpen && (
          <button type="button" disabled={isUnready} onClick={() => use(true)}>
            Start a new puzzle with them
          </button>
        )}
      </div>
    </Dialog>
  );
}

const letters = (words: Plaque["words"]) => words.map(({ text }) => text.replace(/\W/g, "")).join("");
