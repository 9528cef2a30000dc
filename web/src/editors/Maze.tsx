// A mirror maze on a grid, with its lines of sight.

import { useState } from "preact/hooks";
import { useAsk } from "../hooks";
import { Icon, type IconName } from "../Icon";
import type { EditorProps } from "../play";
import type { Count, Maze, Segment } from "../protocol";
import { LONGEST_SIDE, replaced } from "../puzzle";

/** In the order that clicks go through them. */
const CELLS = "./\\GVZ";
const ICONS: Record<string, IconName> = { "/": "rising", "\\": "falling", G: "ghost", V: "vampire", Z: "zombie" };
const NAMES: Record<string, string> = {
  ".": "empty",
  "/": "mirror /",
  "\\": "mirror \\",
  G: "ghost",
  V: "vampire",
  Z: "zombie",
};
const MONSTERS = ["ghost", "vampire", "zombie"] as const;

type Viewer = { row: number; column: number; name: string };

/** Where each edge count stands, clockwise from the top-left corner. */
function viewers(width: number, height: number): Viewer[] {
  const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);
  return [
    ...upTo(width).map((column) => ({ row: 0, column, name: `above column ${column}` })),
    ...upTo(height).map((row) => ({ row, column: width + 1, name: `right of row ${row}` })),
    ...upTo(width)
      .map((column) => ({ row: height + 1, column, name: `below column ${column}` }))
      .reverse(),
    ...upTo(height)
      .map((row) => ({ row, column: 0, name: `left of row ${row}` }))
      .reverse(),
  ];
}

function resized(maze: Maze, width: number, height: number): Maze {
  const old = viewers(maze.width, maze.cells.length / maze.width);
  const row = (_: unknown, index: number) =>
    maze.cells
      .slice(index * maze.width, (index + 1) * maze.width)
      .padEnd(width, ".")
      .slice(0, width);
  const count = ({ name }: Viewer) => maze.counts[old.findIndex((viewer) => viewer.name === name)] ?? null;
  const cells = Array.from({ length: height }, row).join("");
  return { ...maze, width, cells, counts: viewers(width, height).map(count) };
}

/** The cells, with the monsters that the hints have shown. */
function hinted({ cells, width }: Maze, settled: string[]): string {
  const monsterAt = (index: number) =>
    MONSTERS.find((monster) => settled.includes(`${monster}(${Math.floor(index / width) + 1},${(index % width) + 1})`));
  return cells.replace(/\./g, (cell, index) => monsterAt(index)?.charAt(0).toUpperCase() ?? cell);
}

/** A small copy to stand beside a step, where the grid itself is out of sight. */
export function MazePicture({ maze, lit, settled }: { maze: Maze; lit: number[]; settled: string[] }) {
  const { width } = maze;
  const height = maze.cells.length / width;
  const sights = useAsk("sights", { maze: { ...maze, counts: maze.counts.map(() => null) } });
  return (
    <svg class="picture" viewBox={`-0.5 -0.5 ${width + 2} ${height + 2}`} aria-hidden="true">
      {[...hinted(maze, settled)].map((cell, index) => (
        <g key={index} transform={`translate(${(index % width) + 1} ${Math.floor(index / width) + 1})`}>
          <rect x={-0.47} y={-0.47} width={0.94} height={0.94} rx={0.1} />
          <text>{cell.replace(".", "")}</text>
        </g>
      ))}
      {viewers(width, height).map(({ row, column }, clue) => (
        <text key={clue} x={column} y={row} class={lit.includes(clue) ? "lit" : undefined}>
          {maze.counts[clue]}
        </text>
      ))}
      <g class="sights">
        {lit
          .flatMap((clue) => sights.value?.[clue] ?? [])
          .map((segment, index) => (
            <Sight key={index} {...segment} width={width} height={height} />
          ))}
      </g>
    </svg>
  );
}

export function MazeEditor({ puzzle: maze, onChange, play, answer }: EditorProps<Maze>) {
  const { width, cells, totals, counts } = maze;
  const height = cells.length / width;
  const [watched, setWatched] = useState<number | null>(null);
  const [cursor, setCursor] = useState(0);
  const sights = useAsk("sights", { maze: { ...maze, counts: counts.map(() => null) } });
  const shown = watched === null ? play.lit : [watched];
  const segments = sights.pending ? [] : shown.flatMap((clue) => sights.value?.[clue] ?? []);
  const solved = Array.isArray(answer) ? answer.join("") : hinted(maze, play.settled);
  const put = (index: number, cell: string) => onChange({ ...maze, cells: replaced([...cells], index, cell).join("") });

  const onKeyDown = (event: KeyboardEvent, index: number) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
    const typed = ["Backspace", "Delete"].includes(event.key) ? "." : event.key.toUpperCase();
    if (step) document.getElementById(`cell-${index + step}`)?.focus();
    else if (typed in NAMES && !event.ctrlKey && !event.metaKey) put(index, typed);
    else return;
    event.preventDefault();
  };

  const cellButton = (cell: string, index: number) => {
    const [row, column, content] = [Math.floor(index / width) + 1, (index % width) + 1, solved[index] ?? cell];
    const icon = ICONS[content];
    return (
      <button
        type="button"
        key={index}
        id={`cell-${index}`}
        class={content === cell ? "cell" : "cell found"}
        style={{ gridRow: row + 1, gridColumn: column + 1 }}
        tabIndex={index === Math.min(cursor, cells.length - 1) ? 0 : -1}
        aria-label={`row ${row}, column ${column}: ${NAMES[content]}`}
        onFocus={() => setCursor(index)}
        onClick={() => put(index, CELLS.charAt((CELLS.indexOf(cell) + 1) % CELLS.length))}
        onKeyDown={(event) => onKeyDown(event, index)}
      >
        {(row === 1 || column === 1) && <small>{row === 1 ? column : row}</small>}
        {icon && <Icon name={icon} />}
      </button>
    );
  };

  return (
    <section class="card maze" aria-label="Maze">
      <div class="totals">
        {MONSTERS.map((monster, index) => (
          <label key={monster}>
            <Icon name={monster} /> {monster}s
            <input
              {...countField(totals[index], (total) =>
                onChange({ ...maze, totals: replaced(totals, index, total) }, monster),
              )}
            />
          </label>
        ))}
      </div>
      <div class="scroller">
        <div class="grid" style={{ "--columns": width + 2, "--rows": height + 2 }}>
          {[...cells].map(cellButton)}
          {viewers(width, height).map(({ row, column, name }, clue) => (
            <input
              key={name}
              class={shown.includes(clue) ? "edge lit" : "edge"}
              style={{ gridRow: row + 1, gridColumn: column + 1 }}
              aria-label={`Monsters seen from ${name}`}
              onFocus={() => setWatched(clue)}
              onBlur={() => setWatched(null)}
              onMouseEnter={() => setWatched(clue)}
              onMouseLeave={() => setWatched(null)}
              {...countField(counts[clue], (count) =>
                onChange({ ...maze, counts: replaced(counts, clue, count) }, name),
              )}
            />
          ))}
          <svg class="sights" viewBox={`-0.5 -0.5 ${width + 2} ${height + 2}`} aria-hidden="true">
            {segments.map((segment, index) => (
              <Sight key={index} {...segment} width={width} height={height} />
            ))}
          </svg>
        </div>
      </div>
      <div class="row sizes">
        <Stepper name="column" value={width} onChange={(columns) => onChange(resized(maze, columns, height))} />
        <Stepper name="row" value={height} onChange={(rows) => onChange(resized(maze, width, rows))} />
      </div>
      <p class="quiet small">
        Click a cell to change it, or type / \ G V Z. Pick an edge count to see its line of sight, dashed once it is
        reflected.
      </p>
    </section>
  );
}

function countField(count: Count | undefined, onCount: (count: Count) => void) {
  const onInput = (event: Event) => {
    const digits = (event.currentTarget as HTMLInputElement).value.replace(/\D/g, "");
    onCount(digits ? Number(digits) : null);
  };
  return {
    value: count ?? "",
    inputMode: "numeric",
    maxLength: 4,
    placeholder: "?",
    autocomplete: "off",
    onInput,
  } as const;
}

function Sight({ from, to, reflected, width, height }: Segment & { width: number; height: number }) {
  // It stops short of the counts on the edge.
  const within = (place: number, last: number) => Math.max(0.4, Math.min(last + 0.6, place));
  const point = ([row, column]: Segment["from"]) => `${within(column, width)},${within(row, height)}`;
  return <polyline class={reflected ? "reflected" : undefined} points={`${point(from)} ${point(to)}`} />;
}

function Stepper({ name, value, onChange }: { name: string; value: number; onChange: (value: number) => void }) {
  return (
    <span class="stepper">
      <button type="button" aria-label={`Remove a ${name}`} disabled={value <= 1} onClick={() => onChange(value - 1)}>
        <Icon name="minus" />
      </button>
      {value} {value === 1 ? name : `${name}s`}
      <button
        type="button"
        aria-label={`Add a ${name}`}
        disabled={value >= LONGEST_SIDE}
        onClick={() => onChange(value + 1)}
      >
        <Icon name="plus" />
      </button>
    </span>
  );
}
