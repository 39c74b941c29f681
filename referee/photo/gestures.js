"use strict";

/**
 * @typedef {Spot & {slip: number}} Tap `slip` is its standard deviation, in the picture's pixels.
 * @typedef {object} Aim The target of a press.
 * @property {Spot} [from] An existing mark's position.
 * @property {(tap: Tap | undefined) => void} done Gets no tap if a mark was only touched.
 */

// In pixels of the screen.
const FINGER_SLIP = 3;
const MOUSE_SLIP = 0.5;
const STILL = 4;

const MAGNIFIER_SEEN_MS = 350;
const FRAME_MS = 1000 / 60;

/**
 * One finger sets a mark under the magnifier, or else pans. Two fingers or the wheel zoom.
 * @param {Viewer} viewer
 * @param {(spot: Spot, reach: number) => Aim | undefined} aimAt
 */
function listenToGestures(viewer, aimAt) {
  const { canvas } = viewer;
  /** @type {Map<number, Spot>} */
  const fingers = new Map();
  /** @type {{aim: Aim, at: Spot, start: Spot, since: number, last: number, slid: boolean} | undefined} */
  let press;

  /** @param {MouseEvent} event */
  function placeOf(event) {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** @param {Spot} [finger] */
  function magnify(finger, at = press?.at) {
    viewer.magnifier = finger && at && { at, finger };
    viewer.draw();
  }

  /** @param {PointerEvent} event */
  function aimOf(event) {
    const reach = event.pointerType === "mouse" ? 8 : 13;
    return aimAt(viewer.spotAt(placeOf(event)), reach / viewer.scale);
  }

  canvas.addEventListener("pointerdown", (event) => {
    const place = placeOf(event);
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, place);
    const aim = fingers.size === 1 && event.button === 0 ? aimOf(event) : undefined;
    const at = aim?.from ?? viewer.inPicture(viewer.spotAt(place));
    press = aim && { aim, at, start: place, since: event.timeStamp, last: event.timeStamp, slid: false };
    magnify(place);
  });

  canvas.addEventListener("pointermove", (event) => {
    const [last, place] = [fingers.get(event.pointerId), placeOf(event)];
    if (!last) {
      if (fingers.size === 0) magnify(aimOf(event) && place, viewer.spotAt(place));
      return;
    }
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    fingers.set(event.pointerId, place);
    if (press) {
      // A slow drag moves the cross at the magnifier's scale, a fast one at the picture's.
      const finest = event.pointerType === "mouse" ? 1 : viewer.scale / viewer.magnifiedScale;
      // Use elapsed time, as a busy phone reports several frames at once.
      const speed = (apart(last, place) * FRAME_MS) / Math.max(event.timeStamp - press.last, 1);
      const gear = clamped((speed - 2) / 12, finest, 1) / viewer.scale;
      press.last = event.timeStamp;
      const { x, y } = press.at;
      press.at = viewer.inPicture({ x: x + (place.x - last.x) * gear, y: y + (place.y - last.y) * gear });
      if (apart(press.start, place) > STILL) press.slid = true;
      magnify(place);
    } else if (other) {
      const factor = apart(place, other) / Math.max(apart(last, other), 1);
      viewer.zoom(factor, halfway(last, other), halfway(place, other));
    } else {
      viewer.zoom(1, last, place);
    }
  });

  canvas.addEventListener("pointerup", (event) => {
    const ended = press;
    letGo(event);
    if (!ended) return;
    const magnified = ended.slid || event.timeStamp - ended.since > MAGNIFIER_SEEN_MS;
    const fingerSlip = magnified ? 0 : FINGER_SLIP;
    const slip = (event.pointerType === "mouse" ? MOUSE_SLIP : fingerSlip) / viewer.scale;
    ended.aim.done(ended.aim.from && !magnified ? undefined : { ...ended.at, slip });
  });

  /** @param {PointerEvent} event */
  function letGo(event) {
    fingers.delete(event.pointerId);
    press = undefined;
    magnify();
  }

  canvas.addEventListener("pointercancel", letGo);
  canvas.addEventListener("pointerleave", () => fingers.size === 0 && magnify());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
      viewer.zoom(Math.exp((-event.deltaY * pixels) / 400), placeOf(event));
    },
    { passive: false },
  );
}

/**
 * Sliding a close-up moves the picture under its cross.
 * @param {Viewer} viewer
 * @param {HTMLCanvasElement} canvas
 * @param {() => Aim | undefined} aimOf
 */
function listenToCloseUp(viewer, canvas, aimOf) {
  /** @type {{aim: Aim, from: Spot, start: Spot, at?: Spot} | undefined} */
  let press;

  canvas.addEventListener("pointerdown", (event) => {
    const aim = aimOf();
    canvas.setPointerCapture(event.pointerId);
    press = aim?.from && { aim, from: aim.from, start: { x: event.clientX, y: event.clientY } };
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!press) return;
    const { from, start } = press;
    press.at = viewer.inPicture({
      x: from.x - (event.clientX - start.x) / viewer.magnifiedScale,
      y: from.y - (event.clientY - start.y) / viewer.magnifiedScale,
    });
    viewer.drawCloseUp(canvas, press.at);
  });
  for (const ending of ["pointerup", "pointercancel"]) {
    canvas.addEventListener(ending, () => {
      if (press?.at) press.aim.done({ ...press.at, slip: 0 });
      press = undefined;
    });
  }
}

/**
 * @param {Spot} one
 * @param {Spot} other
 */
function halfway(one, other) {
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
}
