// The boxes and their statements.

import { Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useDesk } from "../hooks";
import { Icon } from "../Icon";
import type { EditorProps } from "../play";
import type { Boxes } from "../protocol";
import { replaced, statementPlaces } from "../puzzle";
import { Chips } from "./Chips";
import { Plaque } from "./Plaque";

/** As many as the game shows. A pasted puzzle may have more. */
const MOST_STATEMENTS = 3;

const fieldId = (box: number, row: number) => `statement-${box}-${row}`;
const focusSoon = (box: number, row: number) => setTimeout(() => document.getElementById(fieldId(box, row))?.focus());

export function BoxesEditor({
  puzzle,
  onChange,
  play,
  onPlay,
  isPlaying,
  solution,
  answer,
  blank,
}: EditorProps<Boxes> & { blank: number[] }) {
  const { boxes: names, container } = useDesk();
  const [active, setActive] = useState<[box: number, row: number] | null>(null);
  const isAsking = play.hints > 0 || play.isRevealed || play.doubted !== null || play.marks.length > 0;
  useEffect(() => {
    if (isAsking) setActive(null);
  }, [isAsking]);
  const { boxes } = puzzle;
  const nameOf = (box: number) => names[box] ?? `extra ${box + 1}`;
  const places = statementPlaces(boxes);
  const write = (box: number, row: number, texts: string[], field?: string) =>
    onChange({ ...puzzle, boxes: replaced(boxes, box, replaced(boxes[box] ?? [], row, ...texts)) }, field);
  const moveOn = (box: number, row: number) => {
    const [nextBox, nextRow] = boxes[box]?.[row + 1] === undefined ? [box + 1, 0] : [box, row + 1];
    if (nextBox < boxes.length) return document.getElementById(fieldId(nextBox, nextRow))?.focus();
    setActive(null);
    document.querySelector<HTMLElement>(".panel")?.focus();
  };

  const plaque = (box: number, row: number, text: string) => {
    const clue = places.findIndex((place) => place[0] === box && place[1] === row);
    const others = play.marks.filter((mark) => mark[0] !== clue);
    return (
      <Plaque
        key={row}
        id={fieldId(box, row)}
        label={`${nameOf(box)} ${container}, statement ${row + 1}`}
        text={text}
        isActive={active?.[0] === box && active[1] === row}
        isLit={play.lit.includes(clue)}
        mark={play.marks.find((mark) => mark[0] === clue)?.[1]}
        onMark={isPlaying ? (truth) => onPlay({ marks: truth === null ? others : [...others, [clue, truth]] }) : null}
        placeholder={blank.includes(box) ? "Blank" : "Type or paste a statement"}
        onType={(text) => write(box, row, [text], fieldId(box, row))}
        onWrite={(...texts) => {
          write(box, row, texts);
          focusSoon(box, texts.length === 0 ? Math.max(0, row - 1) : row);
        }}
        onFocus={() => setActive([box, row])}
        onDone={() => moveOn(box, row)}
        canRemove={boxes[box]?.length !== 1}
      />
    );
  };

  return (
    <div class="boxes" style={{ "--columns": boxes.length === 4 || boxes.length === 2 ? 2 : 3 }}>
      {boxes.map((texts, box) => {
        const name = nameOf(box);
        const isOpen = [answer].flat().includes(name);
        const row = active?.[0] === box ? active[1] : -1;
        return (
          <Fragment key={name}>
            <section class={isOpen ? "box open" : "box"} data-colour={name} aria-label={`${name} ${container}`}>
              <div class="lid">
                <h2>{name}</h2>
                {isOpen && <span class="prize">{solution?.result.answer ? "Open this one" : "Most likely"}</span>}
                <span class="clasp">
                  <Icon name={isOpen ? "gem" : "key"} />
                </span>
              </div>
              <div class="front">
                {texts.map((text, row) => plaque(box, row, text))}
                {texts.length < MOST_STATEMENTS && (
                  <button
                    type="button"
                    class="add"
                    aria-label={`Add a statement to the ${name} ${container}`}
                    onClick={() => {
                      write(box, texts.length, [""]);
                      focusSoon(box, texts.length);
                    }}
                  >
                    <Icon name="plus" /> Add a statement
                  </button>
                )}
              </div>
            </section>
            {texts[row] !== undefined && (
              <Chips
                key={row}
                label={`Next word on the ${name} ${container}`}
                text={texts[row]}
                onWrite={(text) => write(box, row, [text])}
                onDone={() => moveOn(box, row)}
                onClose={() => setActive(null)}
              />
            )}
          </Fragment>
        );
      })}
    </div>
  );
}
