"use strict";

// A phone's clock may be wrong or jump, so use the server's time. It comes with the page and
// each heartbeat, and a monotonic timer runs in between.
let secondsAtLoad = 0;

/** @param {number} now The time of the referee's computer. */
function setTime(now) {
  secondsAtLoad = now - performance.now() / 1000;
}

/** Bring every clock up to date. Call it after a new drawing. */
function tick() {
  const now = secondsAtLoad + performance.now() / 1000;
  for (const clock of document.querySelectorAll("time")) {
    const { seconds, at, pace } = clock.dataset;
    const left = Math.ceil(Number(seconds) + Number(pace) * Math.max(now - Number(at), 0));
    const whole = Math.abs(left);
    const rest = String(whole % 60).padStart(2, "0");
    const shown = `${left < 0 ? "−" : ""}${Math.floor(whole / 60)}:${rest}`;
    if (clock.textContent !== shown) clock.textContent = shown;
    clock.classList.toggle("over", left < 0);
  }
}

setTime(Number(document.body.dataset.now));
document.addEventListener("heartbeat", (event) => setTime(/** @type {CustomEvent} */ (event).detail));
setInterval(tick, 250);
