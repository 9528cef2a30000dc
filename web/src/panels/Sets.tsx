// Checks a whole file of puzzles, and gives it back mended.

import { useEffect, useMemo, useState } from "preact/hooks";
import { ask } from "../engine";
import { bytesOf, download, readBytes } from "../files";
import { type Desk, useAsk, useDesk, useReveal } from "../hooks";
import { Icon } from "../Icon";
import type { Entry } from "../library";
import { byteString } from "../link";
import type { Row, SetFile } from "../protocol";
import { blankBoxes, filled } from "../puzzle";
import {
  addSet,
  bytesOfSet,
  changedRows,
  fitsBoxes,
  forgetSet,
  type KeptSet,
  loadedAt,
  mendsOf,
  openedRows,
  sets,
} from "../sets";
import { preference } from "../store";
import { Choice, Drop, Messages, Progress } from "../widgets";
import { VERDICTS } from "./Verdict";

const FILTERS = {
  All: () => true,
  Failures: (row: Row) => !row.ok,
  Warnings: (row: Row) => row.ok && row.messages.length > 0,
};

export function Sets({ openRow }: { openRow: Entry["row"] }) {
  const { tell } = useDesk();
  const [chosen, choose] = useState(openRow?.set);
  const all = sets();
  const set = all.find(({ id }) => id === chosen) ?? all[0];
  const take = async ([file]: File[]) => {
    if (!file) return;
    try {
      const { id, isKept } = await addSet(file.name, await readBytes(file));
      choose(id);
      if (!isKept)
        tell({ text: "This browser's storage is full or blocked, so the set lasts only as long as this tab." });
    } catch (error) {
      tell({ text: (error as Error).message });
    }
  };
  return (
    <div class="stack">
      <Drop
        label="Drop a file of puzzles here, or choose one"
        hint="A workbook, CSV, text, YAML, JSON or JSON Lines"
        onFiles={take}
      />
      {set && (
        <div class="row">
          <select aria-label="Set" value={set.id} onChange={(event) => choose(event.currentTarget.value)}>
            {all.map((set) => (
              <option key={set.id} value={set.id}>
                {set.name}
                {all.some(({ id, name }) => name === set.name && id !== set.id) &&
                  `, ${loadedAt(set).toLocaleString()}`}
              </option>
            ))}
          </select>
          <button
            type="button"
            class="link"
            onClick={() =>
              confirm(`Forget ${set.name}? The puzzles that you opened stay in your library.`) && forgetSet(set.id)
            }
          >
            Forget this set
          </button>
        </div>
      )}
      {set && <Results key={set.id} set={set} openIndex={openRow?.set === set.id ? openRow.index : -1} />}
    </div>
  );
}

function Results({ set, openIndex }: { set: KeptSet; openIndex: number }) {
  const desk = useDesk();
  const [bytes, setBytes] = useState<string | null>();
  useEffect(() => void bytesOfSet(set.id).then((bytes) => setBytes(bytes ?? null)), [set.id]);
  const mends = JSON.stringify(mendsOf(set.id, desk.boxes));
  const stranded = changedRows(set.id).filter((entry) => !fitsBoxes(entry, desk.boxes));
  const file: SetFile | null = useMemo(
    () => (typeof bytes === "string" ? { name: set.name, bytes, mends: JSON.parse(mends) } : null),
    [set.name, bytes, mends],
  );
  const checked = useAsk("validate", file, 300);
  const [filter, setFilter] = preference("filter", Object.keys(FILTERS) as (keyof typeof FILTERS)[]);
  const report = checked.value;
  const [isNew] = useState(Date.now() - loadedAt(set).getTime() < 5000);
  const summary = useReveal<HTMLDivElement>(isNew && Boolean(report));
  if (bytes === null) return <p class="quiet">This browser no longer has that file. Load it again.</p>;

  const open = ({ index, id, place, puzzle }: Row) => {
    const known = openedRows(set.id).find((entry) => entry.row?.index === index && fitsBoxes(entry, desk.boxes));
    if (known) desk.show(known.id);
    else if (puzzle)
      desk.add(puzzle, {
        name: `${id ?? place} of ${set.name}`,
        blank: blankBoxes(puzzle),
        row: { set: set.id, index, filed: filled(puzzle), boxes: desk.boxes },
      });
  };
  const item = (row: Row) => {
    const { index, id, place, verdict, answer, ok, messages, puzzle } = row;
    const isWrong = !ok && verdict === "unique";
    return (
      <li key={index} class="stack" aria-current={index === openIndex}>
        <div class="row">
          <span class={ok ? "read" : "unread"} role="img" aria-label={ok ? "passed" : "failed"}>
            <Icon name={verdict === "skipped" ? "minus" : ok ? "check" : "cross"} />
          </span>
          <strong>{id ?? place}</strong>
          {id && <small>{place}</small>}
          <span class={`badge ${isWrong ? "contradictory" : verdict}`} data-verdict={verdict}>
            {isWrong ? "not as expected" : VERDICTS[verdict]}
          </span>
          {file?.mends.some(([mended]) => mended === index) && <span class="badge">mended</span>}
          <span class="quiet">{answer}</span>
          {puzzle && (
            <button type="button" class="link" aria-label={`Open ${id ?? place}`} onClick={() => open(row)}>
              Open
            </button>
          )}
        </div>
        <Messages messages={messages} lines />
      </li>
    );
  };

  return (
    <div class="stack" aria-busy={checked.pending || !file}>
      <Progress of={checked}>Checking…</Progress>
      <div ref={summary} role="status">
        {report && <p class={`summary ${report.failed > 0 ? "breaks" : "fits"}`}>{report.summary}</p>}
      </div>
      {stranded.map(({ id, name, row }) => (
        <p key={id} class="message error">
          {name} was mended when the boxes were {row?.boxes.join(", ")}. Before you download the set, name them so
          again, or remove that puzzle from your library.
        </p>
      ))}
      {report && file && (
        <>
          <Messages messages={report.messages} />
          <div class="row spread">
            <Choice
              label="Rows to show"
              style="switch"
              options={Object.keys(FILTERS).map((name) => [name as typeof filter, name])}
              value={filter}
              onChange={setFilter}
            />
            <span class="row">
              <button type="button" disabled={stranded.length > 0} onClick={() => downloadSet(desk, file, set)}>
                Download the set
              </button>
              <button type="button" disabled={stranded.length > 0} onClick={() => downloadReport(desk, file)}>
                Download the report
              </button>
            </span>
          </div>
          <ul class="results">{report.rows.filter(FILTERS[filter]).map(item)}</ul>
          {report.unlisted > 0 && <p class="quiet">{report.unlisted} more are counted and not listed.</p>}
        </>
      )}
    </div>
  );
}

async function downloadReport({ setup, tell }: Desk, file: SetFile) {
  const { value, refused } = await ask("report", file, setup);
  if (value === undefined) tell({ problems: refused });
  else download(`${file.name.replace(/\.\w+$/, "")}-report.csv`, value);
}

async function downloadSet({ setup, tell }: Desk, file: SetFile, set: KeptSet) {
  if (file.mends.length === 0) return download(file.name, bytesOf(file.bytes));
  const saved = await mended(file, setup);
  if (saved) return download(file.name.replace(/(\.\w+)?$/, "-mended$1"), saved);
  const names = [];
  for (const mend of file.mends) {
    if (await mended({ ...file, mends: [mend] }, setup)) continue;
    names.push(changedRows(set.id).find(({ row }) => row?.index === mend[0])?.name);
  }
  tell({
    text: `These mends cannot be written into the file without changing something else in it: ${names.join("; ") || "all of them together"}. Make them in your own editor. To download the rest, undo them or remove them from your library.`,
  });
}

/** The file is read back before it is given, so a mend that cannot be written is never silently lost. */
async function mended(file: SetFile, setup: Desk["setup"]) {
  const { value } = await ask("save", file, setup);
  if (!value) return undefined;
  const { withCells } = await import("../workbook");
  try {
    const saved = "text" in value ? new TextEncoder().encode(value.text) : withCells(bytesOf(file.bytes), value.cells);
    return (await ask("verify", { set: file, saved: byteString(saved) }, setup)).value ? saved : undefined;
  } catch {
    // It is an .ods, or a cell holds a formula.
    return undefined;
  }
}
