"use strict";

const HANDLE_COLOURS = { plain: "#ffffff", chosen: "#ff7bff", blamed: "#ff6b6b" };

/**
 * The server's drawing, plus handles for this step's movable marks.
 * @param {Sketch} sketch
 * @param {Told} told
 * @param {string[]} chosenIds
 * @param {number} verdict The current verdict's index. Only its pieces are labelled.
 * @param {Record<string, string>} words The edges' names, and the colours' letters.
 * @returns {Scene}
 */
function sceneOf(sketch, told, chosenIds, verdict, words) {
  const { step, corners, outline } = sketch;
  const { plain, chosen, blamed } = HANDLE_COLOURS;
  const shown = sketch.pieces.filter((piece) => piece.kind === step || [told.blamed, ...chosenIds].includes(piece.id));
  /** @type {Handle[]} */
  const handles = shown.flatMap((piece) => {
    const usual = chosenIds.includes(piece.id) ? chosen : plain;
    const colour = piece.id === told.blamed ? blamed : usual;
    return piece.taps.map((at) => ({ at, colour, letter: words[piece.colour ?? ""] }));
  });
  const doubted = compassCorners(sketch).filter((_, index) => told.doubted?.includes(CORNERS[index]));
  for (const at of step === "corners" ? corners : outline) {
    handles.push({ at, colour: doubted.includes(at) ? blamed : chosen });
  }
  /** @type {Stroke} */
  const begun = [outline.map(({ x, y }) => [x, y]), chosen, 1, false];
  const labels = { corners: edgeLabels(sketch, words), verdicts: told.labels?.[verdict] }[step] ?? [];
  // Fade the lines, as they cover the stones still to be tapped.
  const faint = step === "stone" && Boolean(shown.length === 0 || told.missing?.length);
  return { strokes: [...(told.strokes ?? []), begun], labels, handles, faint };
}

/**
 * @param {Sketch} sketch
 * @param {Record<string, string>} words
 * @returns {Caption[]}
 */
function edgeLabels(sketch, words) {
  return compassCorners(sketch).map((corner, index, round) => {
    const { x, y } = halfway(corner, round[(index + 1) % 4]);
    return [[x, y, x, y], words[EDGES[index]], HANDLE_COLOURS.plain];
  });
}
