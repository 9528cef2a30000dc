// One puzzle's editor, beside the player's or the designer's panel.

import { useContext, useEffect } from "preact/hooks";
import { BoxesEditor } from "./editors/Boxes";
import { CodeEditor } from "./editors/Code";
import { MazeEditor } from "./editors/Maze";
import { StoryEditor } from "./editors/Story";
import { ask } from "./engine";
import { DeskContext, useAsk, useStateFor } from "./hooks";
import { Design, type Tool, Tools } from "./panels/Design";
import { Solve } from "./panels/Solve";
import { UNPLAYED } from "./play";
import type { Puzzle } from "./protocol";
import { filled, isBlank, type Work, withPuzzle } from "./work";

type Props = { work: Work; onChange: (work: Work) => void; tool: Tool; onTool: (tool: Tool) => void };

export function Bench({ work, onChange, tool, onTool }: Props) {
  const desk = useContext(DeskContext);
  const draft = work.puzzles[work.kind];
  const puzzle = isBlank(draft) ? null : filled(draft);
  const isPlaying = work.mode === "solve";
  const [play, onPlay] = useStateFor(JSON.stringify([puzzle, desk.phrases, work.mode]), UNPLAYED);
  const solved = useAsk("solve", puzzle && { puzzle }, 120);
  const faults = useAsk("phrases", {});

  useEffect(() => {
    const paste = async (event: ClipboardEvent) => {
      const text = event.clipboardData?.getData("text/plain").replace(/\r\n?/g, "\n") ?? "";
      const field = event.target instanceof Element ? event.target.closest("input, textarea") : null;
      // A single line belongs to the field that it is pasted into.
      if (field && (field.matches(".prose") || !/\S\s*[\n\t]\s*\S/.test(text))) return;
      event.preventDefault();
      const { value, refused = [] } = await ask("paste", { text }, desk.phrases);
      if (value) desk.open(value.puzzle, value.note ?? "The pasted puzzle is filled in.");
      // Lines that are no whole puzzle may be statements for the box that they were pasted into.
      else if (field?.matches(".plaque textarea") && refused[0]?.code === "unlabelled") insert(field, text);
      else desk.complain(refused);
    };
    addEventListener("paste", paste);
    return () => removeEventListener("paste", paste);
  }, [desk]);

  const solution = solved.pending ? undefined : solved.value;
  const edit = (next: Puzzle) => onChange(withPuzzle(work, next));
  const answer = ((!isPlaying || play.isRevealed) && solution?.result.answer) || null;
  const shared = { onChange: edit, play, onPlay, isPlaying, solution, answer };
  return (
    <>
      {isPlaying && Boolean(faults.value?.length) && (
        <p class="banner">Your phrases have errors, so they are not in use. Design mode shows where.</p>
      )}
      <div class={`bench of-${draft.kind}`}>
        {draft.kind === "boxes" && <BoxesEditor puzzle={draft} {...shared} />}
        {draft.kind === "maze" && <MazeEditor puzzle={draft} {...shared} />}
        {draft.kind === "code" && <CodeEditor puzzle={draft} {...shared} />}
        {draft.kind === "story" && <StoryEditor puzzle={draft} {...shared} />}
        {isPlaying ? (
          <Solve puzzle={puzzle} solved={solved} play={play} onPlay={onPlay} />
        ) : (
          <Design puzzle={puzzle} draft={draft} solved={solved} onChange={edit} />
        )}
      </div>
      {!isPlaying && (
        <Tools work={work} onChange={onChange} puzzle={puzzle} faults={faults} tool={tool} onTool={onTool} />
      )}
    </>
  );
}

/** Does what the browser would have done with a paste. */
function insert(field: Element, text: string) {
  if (!(field instanceof HTMLTextAreaElement)) return;
  field.setRangeText(text, field.selectionStart, field.selectionEnd, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}
