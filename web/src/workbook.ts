// Changes some cells of an .xlsx workbook, and leaves its other cells, formulas and styles as they are.

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import type { CellEdit } from "./protocol";

/** It throws if the workbook does not have the usual parts. */
export function withCells(workbook: Uint8Array, edits: CellEdit[]): Uint8Array<ArrayBuffer> {
  const parts = unzipSync(workbook);
  const parse = (path: string) => new DOMParser().parseFromString(strFromU8(found(parts[path])), "application/xml");
  const [book, links] = [parse("xl/workbook.xml"), parse("xl/_rels/workbook.xml.rels")];
  for (const name of new Set(edits.map((edit) => edit.sheet))) {
    const id = named(book, "sheet", "name", name).getAttribute("r:id");
    const target = named(links, "Relationship", "Id", id).getAttribute("Target") ?? "";
    const path = target.startsWith("/") ? target.slice(1) : `xl/${target}`;
    const sheet = parse(path);
    for (const edit of edits.filter((edit) => edit.sheet === name)) writeCell(sheet, edit);
    parts[path] = strToU8(new XMLSerializer().serializeToString(sheet));
  }
  return new Uint8Array(zipSync(parts));
}

function found<T>(value: T | undefined): T {
  if (value === undefined) throw new Error("a part of the workbook is missing");
  return value;
}

function named(part: Document, tag: string, attribute: string, value: string | null): Element {
  return found([...part.getElementsByTagNameNS("*", tag)].find((element) => element.getAttribute(attribute) === value));
}

/** As text, so that it cannot run as a formula. */
function writeCell(sheet: Document, { cell: name, text }: CellEdit) {
  const row = named(sheet, "row", "r", name.replace(/\D/g, ""));
  const element = (tag: string) => sheet.createElementNS(row.namespaceURI, row.prefix ? `${row.prefix}:${tag}` : tag);
  const nameOf = (cell: Element) => cell.getAttribute("r") ?? "";
  let cell = [...row.children].find((cell) => nameOf(cell) === name);
  if (!cell) {
    const later = [...row.children].find((cell) => nameOf(cell).padStart(12) > name.padStart(12));
    cell = row.insertBefore(element("c"), later ?? null);
    cell.setAttribute("r", name);
  }
  if (cell.getElementsByTagNameNS("*", "f").length > 0) throw new Error(`cell ${name} holds a formula`);
  cell.setAttribute("t", "inlineStr");
  cell.replaceChildren(element("is"));
  cell.firstChild?.appendChild(element("t")).append(text);
}
