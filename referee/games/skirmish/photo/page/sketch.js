"use strict";

/**
 * @typedef {object} Piece
 * @property {string} id
 * @property {string} kind
 * @property {Tap[]} taps
 * @property {string} height "terrain", or the inches and how far they may be out.
 * @property {string} [colour]
 * @property {string} [shape]
 * @property {number} [within] For a token whose middle was found in the picture.
 * @property {boolean} [proposed] Found by the search, not tapped.
 * @property {boolean} [poor] Whether it was a poor match. Unset once confirmed.
 *
 * @typedef {{choice: string, table: number[] | null}} Mat
 * @typedef {{id: string, width: number, height: number}} Photo
 *
 * @typedef {object} Sketch All that has been marked and answered. It is plain data, to be copied.
 * @property {Photo} [picture]
 * @property {string} step
 * @property {string} [edge]
 * @property {Mat} [mat]
 * @property {Tap[]} corners In any order.
 * @property {string} [vouched] The `tableOf` whose close-ups the referee confirmed.
 * @property {string} [checked] The `tableOf` that the referee confirmed when it was doubted.
 * @property {Piece[]} pieces
 * @property {Tap[]} outline The terrain outline in progress.
 * @property {string} [outlined] The finished outline's shape, while it awaits a height.
 * @property {object[]} answers Only the referee removes one. The laptop says which still hold.
 * @property {"corners" | "others" | "middles"} [find] What is still to be looked for.
 * @property {number} marked Counts the pieces, so that no id is used twice.
 * @property {Sketch[]} [earlier] Other pictures' sketches, the latest first.
 *
 * @typedef {{id: string, colour: string, pixels: number[][], within: number, slip: number, poor: boolean | null}} Found
 */

const EDGES = ["south", "east", "north", "west"];
const CORNERS = ["sw", "se", "ne", "nw"];

/** @returns {Sketch} */
function emptySketch() {
  return { step: "corners", corners: [], pieces: [], outline: [], answers: [], marked: 0 };
}

/**
 * Return the picture's earlier sketch, or a new one. No marks are lost.
 * @param {Sketch} sketch
 * @param {Photo} picture
 * @returns {Sketch}
 */
function switchedTo({ earlier = [], ...left }, picture) {
  const marked = [left, ...earlier].filter((each) => each.corners.length > 0);
  const known = marked.find((each) => each.picture?.id === picture.id);
  const sketch = known ?? { ...emptySketch(), picture, edge: left.edge, mat: left.mat };
  return { ...sketch, earlier: marked.filter((each) => each !== known) };
}

/**
 * The table's placement in the picture, as a comparable string.
 * @param {Sketch} sketch
 */
function tableOf({ corners, edge, mat }) {
  return JSON.stringify([corners, edge, mat]);
}

/**
 * Order the corners from the near left. In perspective, the near side is the longer.
 * @param {Tap[]} corners
 */
function fromNearLeft(corners) {
  const middle = halfway(halfway(corners[0], corners[1]), halfway(corners[2], corners[3]));
  const bearing = (/** @type {Spot} */ spot) => Math.atan2(middle.y - spot.y, spot.x - middle.x);
  const round = [...corners].sort((one, other) => bearing(one) - bearing(other));
  const turns = round.map((_, first) => [...round.slice(first), ...round.slice(0, first)]);
  const nearness = (/** @type {Tap[]} */ [left, right, farRight, farLeft]) =>
    Math.log(apart(left, right) / apart(farLeft, farRight)) -
    Math.sin(bearing(halfway(left, right))) / 6;
  return turns.reduce((best, turn) => (nearness(turn) > nearness(best) ? turn : best));
}

/**
 * The corners in the order of `CORNERS`.
 * @param {Sketch} sketch
 */
function compassCorners({ corners, edge }) {
  if (corners.length < 4 || !edge) return [];
  const round = fromNearLeft(corners);
  return CORNERS.map((_, index) => round[(index + 4 - EDGES.indexOf(edge)) % 4]);
}

/**
 * The marks in `referee photo`'s format.
 * @param {Sketch} sketch
 */
function marksOf(sketch) {
  const pixel = (/** @type {Spot} */ spot) => [spot.x, spot.y];
  const slip = (/** @type {Tap[]} */ taps) => Math.max(...taps.map((tap) => tap.slip));
  const corners = compassCorners(sketch).map((tap, index) => [CORNERS[index], pixel(tap)]);
  const pieces = sketch.pieces.map(({ id, kind, colour, shape, within, taps, height }) => {
    const [inches, out] = height.split(" ").map(Number);
    const level = height === "terrain" ? { height } : { height: inches, height_within: out };
    return { id, kind, colour, shape, within, pixels: taps.map(pixel), slip: slip(taps), ...level };
  });
  const checked = sketch.checked === tableOf(sketch);
  const placed = { ...Object.fromEntries(corners), slip: slip(sketch.corners), checked };
  return { corners: placed, pieces, table: sketch.mat?.table };
}

/**
 * @param {Sketch} sketch
 * @param {Omit<Piece, "id">} piece
 */
function addPiece(sketch, piece, id = `mark${sketch.marked + 1}`) {
  sketch.marked += 1;
  sketch.pieces.push({ ...piece, id });
  return id;
}

/**
 * @param {Sketch} sketch
 * @param {(piece: Piece) => unknown} unwanted
 */
function removePieces(sketch, unwanted) {
  sketch.pieces = sketch.pieces.filter((piece) => !unwanted(piece));
}

/**
 * @param {Sketch} sketch
 * @param {Found[]} tokens The marked tokens, now centred, and any proposed stones.
 */
function takeFound(sketch, tokens) {
  const kept = new Set(tokens.map((token) => token.id)); // A tap on bare mat is left out.
  removePieces(sketch, (piece) => piece.kind === "stone" && !kept.has(piece.id));
  const known = new Map(sketch.pieces.map((piece) => [piece.id, piece]));
  for (const { id, colour, pixels, within, slip, poor } of tokens) {
    const [[x, y]] = pixels;
    const piece = known.get(id);
    const seen = { taps: [{ x, y, slip }], within, poor: poor ?? piece?.poor };
    if (piece) Object.assign(piece, seen);
    else addPiece(sketch, { kind: "stone", colour, height: "terrain", proposed: true, ...seen }, id);
  }
  sketch.find = undefined;
}

/**
 * @param {Sketch} sketch
 * @param {(number[] | null)[]} found A corner that was set under the magnifier stays where it is.
 */
function takeCorners(sketch, found) {
  compassCorners(sketch).forEach((corner, index) => {
    const pixel = found[index];
    if (pixel && corner.slip) Object.assign(corner, { x: pixel[0], y: pixel[1], slip: 0 });
  });
  sketch.find = undefined;
}

/**
 * Storage may be blocked. The page then just forgets sooner.
 * @param {() => Storage} storage
 * @param {string} key
 */
function recalled(storage, key) {
  try {
    return JSON.parse(storage().getItem(key) ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {() => Storage} storage
 * @param {string} key
 * @param {object | null} value
 */
function remember(storage, key, value) {
  try {
    storage().setItem(key, JSON.stringify(value));
  } catch {
    // As in `recalled`.
  }
}
