// A story as it was published, and the statements found in it.

import type { EditorProps } from "../play";
import type { Story } from "../protocol";
import { Choice } from "../widgets";

const SCENES: [string, string][] = [
  ["knights", "Knights and knaves"],
  ["caskets", "Caskets"],
];

export function StoryEditor({ puzzle, onChange, play, solution }: EditorProps<Story>) {
  const isBuiltIn = SCENES.some(([scene]) => scene === puzzle.scene);
  return (
    <section class="card story" aria-label="Story">
      <Choice
        label="Scene"
        style="switch"
        options={isBuiltIn ? SCENES : [...SCENES, [puzzle.scene, puzzle.scene]]}
        value={puzzle.scene}
        onChange={(scene) => onChange({ ...puzzle, scene })}
      />
      <div class="field">
        <div aria-hidden="true">{puzzle.text} </div>
        <textarea
          class="prose"
          aria-label="The story"
          placeholder="Paste the whole story: who is there, and what each of them says."
          value={puzzle.text}
          onInput={(event) => onChange({ ...puzzle, text: event.currentTarget.value })}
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
    </section>
  );
}
