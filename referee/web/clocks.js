"use strict";

// A phone's own time may be wrong, so clocks run by the time of the referee's computer.
const SECONDS_AHEAD = Date.now() / 1000 - Number(document.body.dataset.now);

/** Bring every clock up to date. Call it after a new drawing. */
function tick() {
  const now = Date.now() / 1000 - SECONDS_AHEAD;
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

setInterval(tick, 250);
