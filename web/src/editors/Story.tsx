// A story as it was published, and the statements found in it.

import type { EditorProps } from "../play";
import type { Story } from "../protocol";
import { AccountList } from "../widgets";

const SCENES = ["knights", "caskets", "spies", "whodunit", "doors", "days", "race", "statements"];

export function StoryEditor({ puzzle, onChange, play, solution }: EditorProps<Story>) {
  const scenes = new Set([...SCENES, puzzle.scene].filter(Boolean));
  return (
    <section class="card story" aria-label="Story">
      <label class="row">
        Kind of story
        <select value={puzzle.scene} onChange={(event) => onChange({ ...puzzle, scene: event.currentTarget.value })}>
          <option value="">told from its words</option>
          {[...scenes].map((scene) => (
            <option key={scene}>{scene}</option>
          ))}
        </select>
      </label>
      <div class="field">
        <div aria-hidden="true">{puzzle.text} </div>
        <textarea
          class="prose"
          aria-label="The story"
          placeholder="Paste the whole story: who is there, and what each of them says."
          value={puzzle.text}
          onInput={(event) => onChange({ ...puzzle, text: event.currentTarget.value }, "story")}
        />
      </div>
      <ul class="speeches" aria-label="Statements found">
        {solution?.clues.map(({ name, text }, clue) => (
          <li key={clue} class={play.lit.includes(clue) ? "lit" : undefined}>
            <p class="quiet small sentence">{name}</p>
            {text}
          </li>
        ))}
      </ul>
      {solution && <AccountList account={solution.account} />}
    </section>
  );
}
