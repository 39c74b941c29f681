"use strict";

/**
 * @param {string} address
 * @param {BodyInit} body
 * @param {number} patience In milliseconds. A dropped network gives no error, only silence.
 * @returns {Promise<{status: number, text: string} | undefined>} Nothing if it is to be sent again.
 */
async function post(address, body, patience) {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), patience);
  try {
    const answer = await fetch(address, {
      method: "POST",
      body,
      signal: waiting.signal,
      referrerPolicy: "same-origin", // With no referrer, some browsers send no origin.
    });
    const { status } = answer;
    // A 500 comes from the laptop itself, so a retry would fail too.
    return status <= 500 && status !== 429 ? { status, text: await answer.text() } : undefined;
  } catch {
    return undefined; // The request or its answer was lost. Only a retry can tell which.
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Send a tap until it is answered. The server takes each request once, however often it comes.
 * @param {string} address
 * @param {object} tap
 * @param {() => boolean} settled Whether the answer has come by another way.
 */
async function deliver(address, tap, settled) {
  const PAUSE_MS = 300;
  const MAX_PATIENCE_MS = 10000;
  for (let patience = 1500; !settled(); patience = Math.min(1.5 * patience, MAX_PATIENCE_MS)) {
    const reply = await post(address, JSON.stringify(tap), patience);
    if (reply) return reply;
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  }
  return undefined;
}

function newRequest() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
