"use strict";

/**
 * Fits the score, the picture and the verdict on a short screen, with none half shown.
 * @param {HTMLElement} main
 */
function layoutOf(main) {
  const EASY_WIDTH_PX = 256; // The least that keeps pieces as large as a button.
  const MIN_WIDTH_PX = 176;
  const GLIMPSE_PX = { width: 144, height: 132 }; // For a picture that the question does not need.
  const LONG_VERDICT_REM = 4; // More than two lines.
  const [stage, score, verdict] = ["#stage", "#score", "#verdict"].map(
    (id) => /** @type {HTMLElement} */ (main.querySelector(id)),
  );
  let [wasAsking, wasPointing] = [false, false];

  /** @param {Element} box */
  const overflow = (box) => Math.max(box.scrollHeight - box.clientHeight - 1, 0);

  /**
   * Hide what the classes name and shrink the picture. Return whether the rest fits.
   * @param {string} classes
   * @param {number} [narrowest]
   */
  function fits(classes, narrowest, lowest = 0) {
    stage.className = classes;
    stage.removeAttribute("style");
    const picture = stage.querySelector("[data-shrinks]")?.getBoundingClientRect();
    if (picture && narrowest && overflow(stage)) {
      const height = Math.max(picture.height - overflow(stage) - 2, lowest);
      const width = (picture.width * height) / picture.height;
      stage.style.setProperty("--widest", `${Math.max(width, narrowest)}px`);
    }
    return !overflow(stage) && !overflow(score); // In landscape, the score has its own box.
  }

  /** @param {boolean} open */
  function openVerdict(open) {
    verdict.dataset.fold = open ? "open" : "shut";
    main.querySelector("[name=verdict]")?.setAttribute("aria-expanded", String(open));
  }

  /** @param {boolean} open */
  function foldLongVerdict(open) {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    if (verdict.scrollHeight <= LONG_VERDICT_REM * rem || ![stage, score, verdict].some(overflow)) return;
    verdict.style.setProperty("--room", `${verdict.clientHeight - overflow(stage) - overflow(score)}px`);
    openVerdict(open);
  }

  function makeRoom({ afresh = false } = {}) {
    const isPointing = Boolean(main.querySelector(".nudges"));
    if (isPointing && wasPointing && !afresh) return; // The table must keep still under the finger.
    const isAsking = Boolean(main.dataset.asking);
    const isRefusal = Boolean(verdict.querySelector(".refused, .unrecorded"));
    delete verdict.dataset.fold;

    // Hide or shrink parts in turn, until the whole picture fits.
    const less = isAsking ? "no-score" : isRefusal ? "no-holdings" : "";
    if (!fits("", isAsking ? undefined : EASY_WIDTH_PX) && less) fits(less, EASY_WIDTH_PX);
    foldLongVerdict(isRefusal); // A refusal and its reason must show without a tap.
    const isWhole = !overflow(stage) || fits(`${less} small-picture`, MIN_WIDTH_PX);
    // A question with its own buttons can drop the picture, making room for the score.
    const hasAnswers = isAsking && !isPointing && main.querySelector("#dock :is(.answers button, form)");
    if (!isWhole && (hasAnswers || main.querySelector(".with-more"))) {
      const isGlimpsed = isAsking && fits("no-score small-picture", GLIMPSE_PX.width, GLIMPSE_PX.height);
      if (!isGlimpsed) ["", "no-holdings", "no-score"].some((left) => fits(`no-picture ${left}`));
    }

    const marked = isAsking && stage.querySelector(".marked");
    if (marked) marked.scrollIntoView({ block: "nearest" });
    else if (wasAsking) stage.scrollTop = 0; // The score comes back into sight.
    [wasAsking, wasPointing] = [isAsking, isPointing];
  }

  return { makeRoom, openVerdict };
}
