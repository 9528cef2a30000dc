// A puzzle and its game in a URL fragment: `#v1.` or `#v2.`, then JSON, deflated, in base64url.

import { type Game, isGame, PARLOR } from "./game";
import type { Puzzle } from "./protocol";
import { isPuzzle, same } from "./puzzle";

const LONGEST_LINK = 32_000;
const LARGEST_CONTENT = 256_000;

export type Shared = { puzzle: Puzzle; game: Game };

/** Its message is for the user. */
export class LinkError extends Error {}

const tooLarge = () => new LinkError("it is past the limit of 32,000 characters, or of 256 kB unpacked");
const broken = () => new LinkError("it is broken, or was cut short when it was copied");

/** A page that knows only `v1` would pass over a game's rules, and answer wrongly. So those need `v2`. */
export async function toFragment({ puzzle, game }: Shared): Promise<string> {
  const { phrases } = game;
  const isPlain = same(game, { ...PARLOR, phrases }) && !puzzle.rules && !(puzzle.kind === "story" && !puzzle.scene);
  const content = new Blob([JSON.stringify(isPlain ? { puzzle, phrases } : { puzzle, game })]);
  const packed = await new Response(content.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(byteString(packed)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const fragment = `#${isPlain ? "v1" : "v2"}.${base64}`;
  if (content.size > LARGEST_CONTENT || fragment.length > LONGEST_LINK) throw tooLarge();
  return fragment;
}

/** The fragment of a text that is a link and nothing else. */
export const fragmentIn = (text: string) => /^\S*(#v\d+\.\S*)$/.exec(text.trim())?.[1];

export async function fromFragment(fragment: string): Promise<Shared> {
  if (fragment.length > LONGEST_LINK) throw tooLarge();
  // A link in a sentence is often copied with the full stop or the bracket after it.
  const [, version, base64 = ""] = /^#(v\d+)\.([\w-]*)/.exec(fragment) ?? [];
  if (version && !["v1", "v2"].includes(version)) throw new LinkError("it was made by another version of this page");
  try {
    const packed = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (byte) =>
      byte.charCodeAt(0),
    );
    const { puzzle, phrases, game = { ...PARLOR, phrases } } = JSON.parse(await unpack(packed));
    if (isPuzzle(puzzle) && isGame(game)) return { puzzle, game };
  } catch (error) {
    if (error instanceof LinkError) throw error;
  }
  throw broken();
}

async function unpack(packed: Uint8Array<ArrayBuffer>): Promise<string> {
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > LARGEST_CONTENT) throw tooLarge();
    parts.push(next.value);
  }
  return new Blob(parts).text();
}

/** A character for each byte. */
export function byteString(buffer: ArrayBuffer | Uint8Array): string {
  const CHUNK = 8192;
  const bytes = new Uint8Array(buffer);
  let text = "";
  for (let at = 0; at < bytes.length; at += CHUNK) text += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return text;
}
