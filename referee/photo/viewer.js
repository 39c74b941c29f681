"use strict";

/**
 * @typedef {{x: number, y: number}} Spot
 * @typedef {[pixels: number[][], colour: string, weight: number, filled: boolean]} Stroke
 * @typedef {[piece: number[], text: string, colour: string]} Caption `piece` is the box that it names.
 * @typedef {Spot & {width: number, height: number}} Patch A canvas box; x, y is its centre.
 * @typedef {{at: Spot, letter?: string, colour: string}} Handle
 * @typedef {{strokes: Stroke[], labels: Caption[], handles: Handle[], faint?: boolean}} Scene
 */

const LABEL_HEIGHT = 17;
const LABEL_WAYS = [[0, -1], [0, 1], [1, 0], [-1, 0], [1, -1], [-1, -1], [1, 1], [-1, 1]];
const MAGNIFIER_RADIUS = 58;
const MAGNIFIED_SPAN = 36; // The picture's longer side, in widths of the magnifier.

/** Shows a picture and what is drawn on it. Spots are in the picture's own pixels. */
class Viewer {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    /** @type {ImageBitmap | undefined} It may have fewer pixels than the picture. */
    this.image = undefined;
    this.size = { x: 1, y: 1 };
    this.middle = { x: 0, y: 0 };
    this.scale = 1;
    this.framedScale = 1;
    /** @type {Scene} */
    this.scene = { strokes: [], labels: [], handles: [] };
    /** @type {{at: Spot, finger: Spot} | undefined} */
    this.magnifier = undefined;
    /** @type {Spot[]} What is kept in view when the canvas is resized. */
    this.framed = [];
    this.due = 0;
    new ResizeObserver(() => this.frame(this.framed)).observe(canvas);
  }

  /**
   * @param {ImageBitmap} image
   * @param {Spot} size
   */
  show(image, size) {
    this.image = image;
    this.size = size;
    this.frame([{ x: 0, y: 0 }, size]);
  }

  /** @param {Spot[]} spots */
  frame(spots) {
    if (spots.length === 0) return;
    const [xs, ys] = [spots.map((spot) => spot.x), spots.map((spot) => spot.y)];
    const [left, right] = [Math.min(...xs), Math.max(...xs)];
    const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
    this.framed = spots;
    this.middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
    this.scale = this.framedScale = this.scaleToFit(right - left, bottom - top);
    this.draw();
  }

  /** Whether the view is zoomed well past its framing. */
  get isZoomed() {
    return this.scale > 1.5 * this.framedScale;
  }

  /**
   * @param {Spot} spot The new centre.
   * @param {number} factor
   */
  closeIn(spot, factor) {
    this.middle = { x: spot.x, y: spot.y };
    this.scale = this.framedScale * factor;
    this.draw();
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  scaleToFit(width, height) {
    const { clientWidth, clientHeight } = this.canvas;
    return Math.max(0.001, Math.min((clientWidth - 16) / width, (clientHeight - 16) / height));
  }

  /**
   * Zoom, and pan so that canvas point `from` moves to `to`.
   * @param {number} factor
   * @param {Spot} from
   * @param {Spot} to
   */
  zoom(factor, from = this.centre, to = from) {
    const held = this.spotAt(from);
    const least = this.scaleToFit(this.size.x, this.size.y);
    this.scale = clamped(this.scale * factor, least, 24 * least);
    const drifted = this.spotAt(to);
    this.middle = {
      x: clamped(this.middle.x + held.x - drifted.x, 0, this.size.x),
      y: clamped(this.middle.y + held.y - drifted.y, 0, this.size.y),
    };
    this.draw();
  }

  get centre() {
    return { x: this.canvas.clientWidth / 2, y: this.canvas.clientHeight / 2 };
  }

  get magnifiedScale() {
    const fixed = (2 * MAGNIFIER_RADIUS * MAGNIFIED_SPAN) / Math.max(this.size.x, this.size.y);
    return Math.max(fixed, 2 * this.scale);
  }

  /** @param {Spot} place On the canvas. */
  spotAt(place) {
    const { middle, centre, scale } = this;
    return { x: middle.x + (place.x - centre.x) / scale, y: middle.y + (place.y - centre.y) / scale };
  }

  /** @param {Spot} spot */
  placeOf(spot) {
    const { middle, centre, scale } = this;
    return { x: centre.x + (spot.x - middle.x) * scale, y: centre.y + (spot.y - middle.y) * scale };
  }

  /** @param {Spot} spot */
  inPicture(spot) {
    return { x: clamped(spot.x, 0, this.size.x), y: clamped(spot.y, 0, this.size.y) };
  }

  draw() {
    cancelAnimationFrame(this.due);
    this.due = requestAnimationFrame(() => {
      const pen = clearedPen(this.canvas);
      if (!pen || !this.image) return;
      this.drawPicture(pen, this.middle, this.centre, this.scale);
      pen.globalAlpha = this.scene.faint ? 0.3 : 1;
      for (const stroke of this.scene.strokes) this.drawStroke(pen, stroke);
      pen.globalAlpha = 1;
      for (const handle of this.scene.handles) this.drawHandle(pen, handle);
      this.drawLabels(pen);
      if (this.magnifier) this.drawMagnifier(pen, this.magnifier.at, this.magnifier.finger);
    });
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Spot} spot
   */
  drawCloseUp(canvas, spot, crossed = true) {
    const pen = clearedPen(canvas);
    const centre = { x: canvas.clientWidth / 2, y: canvas.clientHeight / 2 };
    if (!pen) return;
    this.drawPicture(pen, spot, centre, this.magnifiedScale);
    if (crossed) drawCross(pen, centre);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Spot} spot
   * @param {Spot} place Where the spot goes.
   * @param {number} scale
   */
  drawPicture(pen, spot, place, scale) {
    if (!this.image) return;
    const [left, top] = [place.x - spot.x * scale, place.y - spot.y * scale];
    pen.imageSmoothingQuality = "medium";
    pen.drawImage(this.image, left, top, this.size.x * scale, this.size.y * scale);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Stroke} stroke
   */
  drawStroke(pen, [pixels, colour, weight, filled]) {
    pen.beginPath();
    for (const [x, y] of pixels) {
      const place = this.placeOf({ x, y });
      pen.lineTo(place.x, place.y);
    }
    if (filled) {
      pen.fillStyle = `${colour}38`;
      pen.fill();
    }
    outlined(pen, colour, 1.2 * weight);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Handle} handle
   */
  drawHandle(pen, { at, letter, colour }) {
    const { x, y } = this.placeOf(at);
    pen.beginPath();
    // A lettered handle is wider, so as not to hide its token.
    pen.arc(x, y, letter ? 10 : 6, 0, 2 * Math.PI);
    outlined(pen, colour, letter ? 1 : 1.5);
    if (!letter) return;
    pen.lineWidth = 3;
    pen.strokeStyle = "#000";
    pen.strokeText(letter, x, y + 19);
    pen.fillStyle = colour;
    pen.fillText(letter, x, y + 19);
  }

  /**
   * Put each label in the nearest place clear of labelled pieces and other labels.
   * @param {CanvasRenderingContext2D} pen
   */
  drawLabels(pen) {
    const { centre } = this;
    const pieces = this.scene.labels.map(([[left, top, right, bottom]]) => ({
      ...this.placeOf({ x: (left + right) / 2, y: (top + bottom) / 2 }),
      width: (right - left) * this.scale,
      height: (bottom - top) * this.scale,
    }));
    const taken = [...pieces];
    const isInView = (/** @type {Patch} */ { x, y, width, height }) =>
      Math.abs(x - centre.x) + width / 2 <= centre.x && Math.abs(y - centre.y) + height / 2 <= centre.y;
    this.scene.labels.forEach(([, text, colour], index) => {
      const piece = pieces[index];
      if (!isInView({ ...piece, width: 0, height: 0 })) return;
      const places = placesBeside(piece, pen.measureText(text).width + 8).filter(isInView);
      const label = places.find((place) => !taken.some((other) => overlap(place, other)));
      if (!label) return;
      taken.push(label);
      pen.beginPath();
      pen.moveTo(label.x, label.y);
      pen.lineTo(
        clamped(label.x, piece.x - piece.width / 2, piece.x + piece.width / 2),
        clamped(label.y, piece.y - piece.height / 2, piece.y + piece.height / 2),
      );
      outlined(pen, colour, 1);
      pen.fillStyle = colour;
      pen.fillRect(label.x - label.width / 2, label.y - LABEL_HEIGHT / 2, label.width, LABEL_HEIGHT);
      pen.fillStyle = "#000";
      pen.fillText(text, label.x, label.y + 1);
    });
  }

  /**
   * Draw it above the finger if there is room, or else beside it.
   * @param {CanvasRenderingContext2D} pen
   * @param {Spot} spot
   * @param {Spot} finger
   */
  drawMagnifier(pen, spot, finger) {
    const [radius, away] = [MAGNIFIER_RADIUS, MAGNIFIER_RADIUS + 44];
    const aside = finger.x > this.centre.x ? -away : away;
    const fitsAbove = finger.y - away > radius;
    const place = {
      x: clamped(finger.x + (fitsAbove ? 0 : aside), radius, this.canvas.clientWidth - radius),
      y: Math.max(finger.y - away, radius),
    };
    pen.save();
    pen.beginPath();
    pen.arc(place.x, place.y, radius, 0, 2 * Math.PI);
    outlined(pen, "#fff", 4);
    pen.fillStyle = "#000";
    pen.fill();
    pen.clip();
    this.drawPicture(pen, spot, place, this.magnifiedScale);
    pen.restore();
    drawCross(pen, place);
  }
}

/**
 * The places for a label round its piece, the nearest first.
 * @param {Patch} piece
 * @param {number} width
 * @returns {Patch[]}
 */
function placesBeside(piece, width) {
  return [3, 12, 24, 40, 60, 85].flatMap((gap) =>
    LABEL_WAYS.map(([right, down]) => ({
      x: piece.x + right * ((piece.width + width) / 2 + gap),
      y: piece.y + down * ((piece.height + LABEL_HEIGHT) / 2 + gap),
      width,
      height: LABEL_HEIGHT,
    })),
  );
}

/**
 * @param {Patch} one
 * @param {Patch} other
 */
function overlap(one, other) {
  const across = Math.abs(one.x - other.x) < (one.width + other.width) / 2 + 1;
  return across && Math.abs(one.y - other.y) < (one.height + other.height) / 2 + 1;
}

/** @param {HTMLCanvasElement} canvas */
function clearedPen(canvas) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const pen = canvas.getContext("2d");
  if (!pen) return undefined;
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = "700 12px system-ui, sans-serif";
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineJoin = "round";
  return pen;
}

/**
 * Stroke the path with a dark edge, so that it shows on any mat.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} colour
 * @param {number} width
 */
function outlined(pen, colour, width) {
  pen.strokeStyle = "#0008";
  pen.lineWidth = width + 1.2;
  pen.stroke();
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Spot} place
 */
function drawCross(pen, { x, y }) {
  pen.beginPath();
  for (const [right, down] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
    pen.moveTo(x + 3 * right, y + 3 * down);
    pen.lineTo(x + 26 * right, y + 26 * down);
  }
  outlined(pen, "#fff", 1.2);
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function clamped(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

/**
 * @param {Spot} one
 * @param {Spot} other
 */
function apart(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
