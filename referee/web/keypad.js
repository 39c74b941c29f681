"use strict";

/**
 * The reading after one more key. A fraction replaces any earlier fraction or decimals.
 * @param {string} reading
 * @param {string} key A digit, a decimal mark, a fraction, or nothing to erase.
 */
function keyed(reading, key) {
  const whole = reading.replace(/ ?\d+\/\d+$/, "");
  if (key === "") return whole === reading ? reading.slice(0, -1) : whole;
  if (key.includes("/")) return `${whole.replace(/[.,]\d*$/, "")} ${key}`.trim();
  if (whole !== reading) return reading;
  if (/\d/.test(key)) return reading + key;
  return /[.,]/.test(reading) ? reading : (reading || "0") + key;
}

document.addEventListener("click", (event) => {
  const key = event.target instanceof Element && event.target.closest("button");
  if (!key || key.dataset.key === undefined) return;
  const input = key.form?.querySelector("input");
  if (!input) return;
  input.value = keyed(input.value, key.dataset.key);
  input.dispatchEvent(new Event("input", { bubbles: true }));
});
