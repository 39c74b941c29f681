"use strict";

const RETRY_MS = 1000;
// Two heartbeats in a row were missed. A dropped network gives no error, only silence.
const SILENCE_MS = 2500 * document.body.dataset.heartbeat;
let source, timer;

function connect() {
  source?.close();
  source = new EventSource("events" + location.search);
  source.addEventListener("message", (event) => {
    document.getElementById("board").innerHTML = JSON.parse(event.data);
    heard();
  });
  source.addEventListener("alive", heard);
  source.addEventListener("error", lost);
  after(SILENCE_MS, lost);
}

function heard() {
  document.body.classList.remove("stale");
  after(SILENCE_MS, lost);
}

// A browser gives up for good on some errors, so the page does its own reconnecting.
function lost() {
  source.close();
  document.body.classList.add("stale");
  after(RETRY_MS, connect);
}

function after(delay, action) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

// A hidden tab gives up its connection: a browser allows only six to one server.
document.addEventListener("visibilitychange", () => {
  if (document.hidden) {
    source.close();
    after(RETRY_MS, () => document.body.classList.add("stale"));
  } else {
    connect();
  }
});
connect();
