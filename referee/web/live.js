"use strict";

/**
 * Follow a stream of drawings. The body's `data-link` is the connection state: "live", "lost"
 * while the referee's computer cannot be reached, or "refused" once the page's key is gone.
 * @param {string} address
 * @param {(html: string) => void} show
 */
function follow(address, show) {
  const RETRY_MS = 700;
  const PROBE_MS = 2500;
  const TICK_MS = 250;
  const HEARTBEAT_MS = 1000 * Number(document.body.dataset.heartbeat);
  // Two heartbeats in a row were missed. A dropped network gives no error, only silence.
  const SILENCE_MS = 2.5 * HEARTBEAT_MS;
  /** @type {EventSource | undefined} */
  let source;
  /** @type {AbortController | undefined} */
  let probe;
  let timer = 0;
  let lastTick = Date.now();

  function connect() {
    source?.close();
    source = new EventSource(address);
    source.addEventListener("message", (event) => {
      show(JSON.parse(event.data));
      heard();
    });
    source.addEventListener("alive", (event) => {
      document.dispatchEvent(new CustomEvent("heartbeat", { detail: Number(event.data) }));
      heard();
    });
    source.addEventListener("error", lost);
    after(document.body.dataset.link === "live" ? SILENCE_MS : 4 * RETRY_MS, lost);
  }

  function heard() {
    document.body.dataset.link = "live";
    after(SILENCE_MS, lost);
  }

  // A browser gives up for good on some errors, so the page does its own reconnecting.
  function lost() {
    source?.close();
    if (document.body.dataset.link !== "refused") document.body.dataset.link = "lost";
    after(RETRY_MS, connect);
    if (!probe) checkKey();
  }

  // An event stream does not say why it failed, so a plain request asks whether the key is gone.
  // Requests that waited for ever would use up the browser's six connections to the server.
  async function checkKey() {
    probe = new AbortController();
    const deadline = setTimeout(() => probe?.abort(), PROBE_MS);
    const answer = await fetch(address, { method: "HEAD", signal: probe.signal }).catch(() => {});
    clearTimeout(deadline);
    probe = undefined;
    if (answer?.status === 403) {
      document.body.dataset.link = "refused";
      clearTimeout(timer);
    }
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  function after(delay, action) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  // A hidden tab disconnects, as all tabs share the six connections.
  function wake() {
    if (document.hidden) {
      source?.close();
      probe?.abort();
      clearTimeout(timer);
    } else {
      connect();
      after(1.5 * RETRY_MS, lost);
    }
  }

  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  // Waking from sleep may fire no event, so look for a gap between ticks.
  setInterval(() => {
    if (Date.now() - lastTick > TICK_MS + HEARTBEAT_MS) wake();
    lastTick = Date.now();
  }, TICK_MS);
  document.body.dataset.link = "live";
  if (!document.hidden) connect();
}
