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
      referrerPolicy: "same-origin", // With no referrer at all, some browsers name no origin.
    });
    const { status } = answer;
    // 500 is the laptop's own answer, and asking again would only get it again.
    return status <= 500 && status !== 429 ? { status, text: await answer.text() } : undefined;
  } catch {
    return undefined; // The request or its answer was lost, and only another can tell which.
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
  const MOST_PATIENCE_MS = 10000;
  for (let patience = 1500; !settled(); patience = Math.min(1.5 * patience, MOST_PATIENCE_MS)) {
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
