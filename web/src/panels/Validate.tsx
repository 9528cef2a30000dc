// Checks a whole file of puzzles.

import { useContext, useState } from "preact/hooks";
import { refusal } from "../engine";
import { DeskContext, useAsk } from "../hooks";
import { Icon } from "../Icon";
import { byteString } from "../link";
import type { Question } from "../protocol";
import { Messages, Progress } from "../widgets";

const LARGEST_FILE = 16 * 1024 * 1024;

export function Validate() {
  const { open, complain } = useContext(DeskContext);
  const [file, setFile] = useState<Question<"validate"> | null>(null);
  const checked = useAsk("validate", file);
  const report = checked.pending ? undefined : checked.value;

  const take = async (chosen: File | undefined) => {
    if (!chosen) return;
    if (chosen.size > LARGEST_FILE) {
      const help = "check it with `parlor validate`, which takes larger ones";
      return complain(refusal("limit", `${chosen.name} is past this page's limit of 16 MB`, help).refused);
    }
    await chosen.arrayBuffer().then(
      (bytes) => setFile({ name: chosen.name, bytes: byteString(bytes) }),
      () => complain(refusal("file", `${chosen.name} cannot be read`, "choose one file, not a folder").refused),
    );
  };

  return (
    <div class="stack">
      <label
        class="drop"
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          take(event.dataTransfer?.files[0]);
        }}
      >
        <Icon name="file" />
        <strong>{file?.name ?? "Drop a file of puzzles here, or choose one"}</strong>
        <span class="quiet">Text, YAML, JSON, JSON Lines or CSV</span>
        <input
          type="file"
          aria-label="A file of puzzles"
          onChange={({ currentTarget: input }) => {
            take(input.files?.[0]);
            // So that the same file, once mended, can be chosen again.
            input.value = "";
          }}
        />
      </label>
      <Progress of={checked}>Checking…</Progress>
      <div role="status">
        {report && <p class={`summary ${report.failed > 0 ? "breaks" : "fits"}`}>{report.summary}</p>}
      </div>
      <Messages messages={report?.messages} />
      <ul class="results">
        {report?.rows.map(({ id, line, verdict, answer, ok, messages, puzzle }, index) => {
          const name = id ?? `line ${line}`;
          return (
            <li key={index} class="stack">
              <div class="row">
                <span class={ok ? "read" : "unread"} role="img" aria-label={ok ? "passed" : "failed"}>
                  <Icon name={verdict === "skipped" ? "minus" : ok ? "check" : "cross"} />
                </span>
                <strong>{name}</strong>
                <span class={`badge ${verdict}`}>{verdict}</span>
                <span class="quiet">{answer}</span>
                {puzzle && (
                  <button
                    type="button"
                    class="link"
                    aria-label={`Open ${name}`}
                    onClick={() => open(puzzle, `Opened ${name}.`)}
                  >
                    Open
                  </button>
                )}
              </div>
              <Messages messages={messages} lines />
            </li>
          );
        })}
      </ul>
      {Boolean(report?.unlisted) && <p class="quiet">{report?.unlisted} more are counted and not listed.</p>}
    </div>
  );
}
