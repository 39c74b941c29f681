"use strict";

/**
 * Send a tap until it is answered. The server takes each request once, however often it comes.
 * @param {string} address
 * @param {object} tap
 * @param {() => boolean} settled Whether the answer has come by another way.
 * @returns {Promise<{status: number, text: string} | undefined>}
 */
async function deliver(address, tap, settled) {
  const PAUSE_MS = 300;
  const MOST_PATIENCE_MS = 10000;
  for (let patience = 1500; !settled(); patience = Math.min(1.5 * patience, MOST_PATIENCE_MS)) {
    const waiting = new AbortController();
    const timer = setTimeout(() => waiting.abort(), patience);
    try {
      const answer = await fetch(address, {
        method: "POST",
        body: JSON.stringify(tap),
        signal: waiting.signal,
        referrerPolicy: "same-origin", // With no referrer at all, some browsers name no origin.
      });
      const { status } = answer;
      // 500 is the laptop's own answer, and asking again would only get it again.
      if (status <= 500 && status !== 429) return { status, text: await answer.text() };
    } catch {
      // The tap or its answer was lost, and only sending it again can tell which.
    } finally {
      clearTimeout(timer);
    }
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  }
  return undefined;
}

function newRequest() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
