// What becomes of text and pictures that are pasted or dropped anywhere on the page.

import { useEffect } from "preact/hooks";
import { ask } from "./engine";
import type { Desk } from "./hooks";

export function usePasting(desk: Desk, onPictures: (files: File[]) => void) {
  useEffect(() => {
    const onPaste = (event: ClipboardEvent) => {
      const text = event.clipboardData?.getData("text/plain").replace(/\r\n?/g, "\n") ?? "";
      // A spreadsheet copies a picture of its cells beside their text.
      const pictures = text ? [] : [...(event.clipboardData?.files ?? [])];
      const field = event.target instanceof Element ? event.target.closest("input, textarea") : null;
      if (pictures.length > 0) onPictures(pictures);
      else if (document.querySelector("dialog[open]") || !text.trim()) return;
      else if (!field || (field.matches(".maze input") && !/^\s*\d+\s*$/.test(text))) desk.paste(text);
      else if (field.matches(".boxes *, .guesses *")) return void offerWhole(desk, text);
      else return;
      event.preventDefault();
    };
    const allowDrop = (event: DragEvent) => event.dataTransfer?.types.includes("Files") && event.preventDefault();
    const onDrop = (event: DragEvent) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      if (files.some((file) => file.type.startsWith("image/"))) onPictures(files);
      else desk.tell({ text: "A file of puzzles goes in Design, under Sets." });
    };
    const listening = new AbortController();
    addEventListener("paste", onPaste, listening);
    addEventListener("dragover", allowDrop, listening);
    addEventListener("drop", onDrop, listening);
    return () => listening.abort();
  });
}

/** Text that is pasted into a field stays there, since three lines may be one box's or one for each box. */
async function offerWhole(desk: Desk, text: string) {
  const { value } = await ask("paste", { text }, desk.setup);
  if (value) desk.tell({ text: "That may be a whole puzzle.", action: ["Open it as one", () => desk.paste(text)] });
}
