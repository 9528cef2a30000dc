// Reads the plaques in a picture. Tesseract reads one only once it is flattened and cut out.

import { createWorker, OEM, PSM, type Worker } from "tesseract.js";
import { type Corners, contains, findPlaques, type Grey, type Point, projection } from "./find";

export type Plaque = {
  /** The plaque flattened, as a URL. */
  picture: string;
  words: { text: string; isDoubtful: boolean }[];
  /** That of the box round it: `blue`, `white` or `black`. */
  colour: string;
};

const LARGEST_FILE = 25 * 1024 * 1024;
const LONGEST_SIDE = 1600;
const FLAT_WIDTH = 1000;
/** The share of each side that is cut off with the plaque's frame. */
const RIM = 0.025;
/** The game's letters are so heavy that a lone "A" runs into its neighbours, unless their blurred edges are cut. */
const THIN_INK = 0.6;
const MOST_PLAQUES = 12;
/** Tesseract's confidence is out of 100. */
const LEAST_SURE = 85;
const LEAST_LEGIBLE = 70;

let reader: Promise<Worker> | undefined;

/** It throws an error whose message is for the user. */
export async function readPlaques(file: File): Promise<Plaque[]> {
  const colours = await pixelsOf(file);
  const { width, height, data } = colours;
  const level = (_: number, pixel: number) =>
    0.3 * (data[4 * pixel] ?? 0) + 0.59 * (data[4 * pixel + 1] ?? 0) + 0.11 * (data[4 * pixel + 2] ?? 0);
  const grey = { width, height, levels: new Uint8Array(width * height).map(level) };
  const plaques = [];
  const found = findPlaques(grey).slice(0, MOST_PLAQUES);
  for (const corners of found) {
    const flat = flattened(grey, corners, 1);
    const words = await wordsOn(flat, flattened(grey, corners, THIN_INK));
    if (words) plaques.push({ picture: flat.toDataURL(), words, colour: colourRound(colours, corners, found) });
  }
  if (plaques.length === 0)
    throw new Error("no plaque with writing was found. Take it closer, with the whole plaque in view.");
  return plaques;
}

/** The better of two readings of one plaque. A word that only it has is doubtful. */
async function wordsOn(plain: HTMLCanvasElement, thinned: HTMLCanvasElement): Promise<Plaque["words"] | undefined> {
  const first = await recognize(plain);
  // A window or a patterned wall may pass for a plaque until it is read.
  if (!first.words.some(({ text, confidence }) => confidence >= LEAST_LEGIBLE && /\p{L}{3}/u.test(text)))
    return undefined;
  const second = await recognize(thinned);
  // Tesseract loses narrow spaces, and seldom makes one up.
  const isSecondBetter =
    first.letters === second.letters ? second.words.length > first.words.length : second.confidence > first.confidence;
  const [better, other] = isSecondBetter ? [second, first] : [first, second];
  return better.words.map(({ text, confidence }) => {
    const twin = other.words.find((word) => word.text === text);
    return { text, isDoubtful: !twin || Math.max(confidence, twin.confidence) < LEAST_SURE };
  });
}

async function recognize(picture: HTMLCanvasElement) {
  const { data } = await (await startReader()).recognize(picture, {}, { blocks: true });
  const lines = (data.blocks ?? []).flatMap((block) => block.paragraphs).flatMap((paragraph) => paragraph.lines);
  const words = lines.flatMap((line) => line.words);
  return { words, letters: words.map(({ text }) => text).join(""), confidence: data.confidence };
}

async function pixelsOf(file: File): Promise<ImageData> {
  if (file.size > LARGEST_FILE) throw new Error("it is past the limit of 25 MB for a picture.");
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error("this is no picture that the browser can open. Use a PNG or a JPEG.");
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const context = canvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, context.canvas.width, context.canvas.height);
  bitmap.close();
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

function canvas(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!context) throw new Error("this browser cannot draw it.");
  return context;
}

/** Its files are the page's own, which vite.config.ts puts in `ocr/`. */
function startReader(): Promise<Worker> {
  const folder = new URL("ocr", document.baseURI).href;
  const paths = { workerPath: `${folder}/worker.js`, corePath: `${folder}/core.js`, langPath: folder };
  reader ??= new Promise<Worker>((resolve, reject) => {
    createWorker("eng", OEM.LSTM_ONLY, { ...paths, cacheMethod: "none", errorHandler: reject }).then(resolve, reject);
  }).then(
    async (worker) => {
      await worker.setParameters({ tessedit_pageseg_mode: PSM.SINGLE_BLOCK });
      return worker;
    },
    () => {
      reader = undefined;
      throw new Error("the reader of pictures could not be loaded. It needs a connection the first time.");
    },
  );
  return reader;
}

/** The plaque seen from the front, in full contrast. `weight` is the share of its levels that show as ink. */
function flattened({ width, levels }: Grey, corners: Corners, weight: number): HTMLCanvasElement {
  const length = ([x0, y0]: Point, [x1, y1]: Point) => Math.hypot(x1 - x0, y1 - y0);
  const [a, b, c, d] = corners;
  const shape = (length(a, d) + length(b, c)) / (length(a, b) + length(d, c));
  const flatHeight = Math.round(FLAT_WIDTH * Math.min(1.5, Math.max(0.12, shape)));
  const at = projection(corners);
  const trimmed = (share: number) => RIM + (1 - 2 * RIM) * share;
  const flat = new Uint8Array(FLAT_WIDTH * flatHeight).map((_, pixel) => {
    const [x, y] = at(trimmed((pixel % FLAT_WIDTH) / FLAT_WIDTH), trimmed(Math.floor(pixel / FLAT_WIDTH) / flatHeight));
    const [right, down, first] = [x % 1, y % 1, Math.floor(y) * width + Math.floor(x)];
    const along = (start: number) => (levels[start] ?? 0) * (1 - right) + (levels[start + 1] ?? 0) * right;
    return along(first) * (1 - down) + along(first + width) * down;
  });
  const sorted = flat.toSorted();
  const [ink = 0, paper = 255] = [0.005, 0.6].map((share) => sorted[Math.floor(share * sorted.length)]);
  const image = new ImageData(FLAT_WIDTH, flatHeight);
  image.data.set(
    image.data.map((_, index) =>
      index % 4 === 3 ? 255 : (255 * ((flat[index >> 2] ?? 0) - ink)) / Math.max(1, weight * (paper - ink)),
    ),
  );
  const context = canvas(FLAT_WIDTH, flatHeight);
  context.putImageData(image, 0, 0);
  return context.canvas;
}

/** The room's light is blue, so the lid is compared with the plaque, which is white. */
function colourRound({ width, data }: ImageData, corners: Corners, plaques: Corners[]): string {
  const at = projection(corners);
  const median = (places: Point[], channel: number) => {
    const values = places.flatMap(([x, y]) => data[4 * (Math.round(y) * width + Math.round(x)) + channel] ?? []);
    return values.sort((one, other) => one - other)[values.length >> 1] ?? 0;
  };
  const grid = (acrosses: number[], downs: number[]) =>
    downs.flatMap((down) => acrosses.map((across) => at(across, down)));
  // The lock is in the middle of the lid's edge.
  const columns = [0.05, 0.15, 0.25, 0.75, 0.85, 0.95];
  const aboveAndBelow = grid(columns, [-0.3, -0.22, 1.22, 1.3]);
  const isAlone = !plaques.some((other) => aboveAndBelow.some((place) => contains(other, place)));
  const lid = isAlone ? aboveAndBelow : grid([-0.08, -0.06, 1.06, 1.08], [0.25, 0.5, 0.75]);
  const [red = 0, blue = 0] = [0, 2].map(
    (channel) => median(lid, channel) / Math.max(1, median(grid(columns, [0.06, 0.94]), channel)),
  );
  if (red > 0.6) return "white";
  return blue - red > 0.15 ? "blue" : "black";
}
