// Finds the plaques in a picture: bright four-sided patches with writing in them.

export type Point = [x: number, y: number];
/** Clockwise from the top left. */
export type Corners = [Point, Point, Point, Point];
/** One brightness for each pixel, in reading order. */
export type Grey = { width: number; height: number; levels: Uint8Array };

/** Shares of the brightest level. A plaque in shadow, or beside a lamp, shows only at the lower ones. */
const THRESHOLDS = [0.8, 0.65, 0.5, 0.35];
const LEAST_SHARE_OF_PICTURE = 0.004;

export function findPlaques(grey: Grey): Corners[] {
  const brightest = grey.levels.toSorted().at(-Math.ceil(grey.levels.length * LEAST_SHARE_OF_PICTURE * 0.5)) ?? 0;
  const found: Corners[] = [];
  for (const threshold of THRESHOLDS) {
    // The smallest first, since a white lid may pass for a plaque that has the true ones as its writing.
    for (const corners of patches(grey, threshold * brightest).sort((one, other) => area(one) - area(other))) {
      if (!found.some((known) => contains(corners, centre(known)) || contains(known, centre(corners))))
        found.push(corners);
    }
  }
  return found.sort((one, other) => centre(one)[1] - centre(other)[1]);
}

/** The patches brighter than a level that look like plaques. */
function patches({ width, height, levels }: Grey, level: number): Corners[] {
  // The number of each pixel's patch, from 1.
  const owners = new Int32Array(levels.length);
  const plaques = [];
  for (let [start, patch] = [0, 0]; start < levels.length; start += 1) {
    if (owners[start] || (levels[start] ?? 0) <= level) continue;
    patch += 1;
    owners[start] = patch;
    const pixels = [start];
    for (const pixel of pixels) {
      const x = pixel % width;
      for (const next of [x > 0 ? pixel - 1 : -1, x < width - 1 ? pixel + 1 : -1, pixel - width, pixel + width]) {
        if (owners[next] !== 0 || (levels[next] ?? 0) <= level) continue;
        owners[next] = patch;
        pixels.push(next);
      }
    }
    if (pixels.length < LEAST_SHARE_OF_PICTURE * width * height) continue;
    const corners = cornersOf(pixels, width);
    if (hasWriting(corners, ([x, y]) => owners[Math.round(y) * width + Math.round(x)] === patch)) plaques.push(corners);
  }
  return plaques;
}

function cornersOf(pixels: number[], width: number): Corners {
  const point = (pixel: number): Point => [pixel % width, Math.floor(pixel / width)];
  const furthest = (right: number, down: number) => {
    const reach = (pixel: number) => right * (pixel % width) + down * Math.floor(pixel / width);
    return point(pixels.reduce((best, pixel) => (reach(pixel) > reach(best) ? pixel : best)));
  };
  return [furthest(-1, -1), furthest(1, -1), furthest(1, 1), furthest(-1, 1)];
}

/** Whether a patch fills its corners but for marks, which stop short of its edge and cross some line many times. */
function hasWriting(corners: Corners, isInPatch: (point: Point) => boolean): boolean {
  const [COLUMNS, ROWS] = [200, 40];
  const at = projection(corners);
  let [rim, rimMissed, marks, mostCrossings] = [0, 0, 0, 0];
  for (let row = 1; row < ROWS; row += 1) {
    let [crossings, wasIn] = [0, true];
    for (let column = 3; column < COLUMNS - 2; column += 1) {
      const isIn = isInPatch(at(column / COLUMNS, row / ROWS));
      const isRim = row < 3 || row > ROWS - 3 || column < 5 || column > COLUMNS - 5;
      rim += Number(isRim);
      if (!isIn && isRim) rimMissed += 1;
      if (!isIn && !isRim) marks += 1;
      crossings += Number(wasIn && !isIn);
      wasIn = isIn;
    }
    mostCrossings = Math.max(mostCrossings, crossings);
  }
  return rimMissed < 0.2 * rim && marks < 0.6 * COLUMNS * ROWS && mostCrossings >= 3;
}

/** From a place on the plaque, 0 to 1 across and down, to its place in the picture, with perspective. */
export function projection([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]: Corners): (across: number, down: number) => Point {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - (x3 - x2) * skewY) / determinant;
  const h = ((x1 - x2) * skewY - skewX * (y1 - y2)) / determinant;
  return (u, v) => {
    const depth = g * u + h * v + 1;
    const along = (a: number, b: number, d: number) => ((b - a + g * b) * u + (d - a + h * d) * v + a) / depth;
    return [along(x0, x1, x3), along(y0, y1, y3)];
  };
}

const centre = (corners: Corners) => projection(corners)(0.5, 0.5);

/** Twice the area of the triangle, and positive if its points go clockwise. */
const turn = ([ax, ay]: Point, [bx, by]: Point, [cx, cy]: Point) => (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);

const area = ([a, b, c, d]: Corners) => turn(a, b, c) + turn(a, c, d);

export const contains = ([a, b, c, d]: Corners, point: Point) =>
  [turn(a, b, point), turn(b, c, point), turn(c, d, point), turn(d, a, point)].every((side) => side >= 0);
