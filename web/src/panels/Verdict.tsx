// A solution's verdict, and its table of worlds.

import type { Solution } from "../protocol";

export function Headline({ solution }: { solution: Solution }) {
  const { verdict } = solution.result;
  return (
    <div class="verdict">
      <span class={`badge ${verdict}`}>{verdict}</span>
      <h2>{solution.headline}</h2>
      {solution.likely && <p>{solution.likely}</p>}
    </div>
  );
}

export function Worlds({ solution: { table, result } }: { solution: Solution }) {
  if (!table) return null;
  const count = result.world_count;
  return (
    <details class="worlds" open={table.rows.length <= 12}>
      <summary>
        {result.complete || "At least "}
        {count.toLocaleString("en")} {count === 1 ? "world fits" : "worlds fit"}
        {table.rows.length < count && `; these are the first ${table.rows.length}`}
      </summary>
      <div class="scroller">
        <table>
          <thead>
            <tr>
              {table.headings.map((heading, column) => (
                <th key={column} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map((cells, row) => (
              <tr key={row}>
                {cells.map((cell, column) => (
                  <td key={column} data-value={cell}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </details>
  );
}
