"use strict";

{
  const frame = /** @type {HTMLElement} */ (document.getElementById("phone"));
  const main = /** @type {HTMLElement} */ (frame.querySelector("main"));
  const query = `${location.search}&${frame.dataset.query}`;
  const DOUBLE_TAP_MS = 1000 * Number(frame.dataset.doubleTap);
  const SLOW_MS = 700;
  const FINGER_PX = 12; // How far apart the two halves of a double tap may land.
  /** @type {Map<string, string>} Each part of the screen, as the server last sent it. */
  const parts = new Map();
  /** The request that awaits its answer. */
  let pending = "";
  let latest = "";
  let slow = 0;
  let finger = { x: 0, y: 0, until: 0 };

  /** @param {string} id */
  const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const { makeRoom, openVerdict } = layoutOf(main);
  /** @param {HTMLElement} screen */
  const runOf = (screen) => String(screen.dataset.screen).split(".")[0];

  /**
   * Screens come both as answers and on the stream, so they may come twice or out of order.
   * @param {string} html
   */
  function show(html) {
    if (html === latest) return;
    latest = html;
    const template = document.createElement("template");
    template.innerHTML = html;
    const next = /** @type {HTMLElement} */ (template.content.firstElementChild);
    const older = Number(next.dataset.version) < Number(main.dataset.version);
    if (older && runOf(next) === runOf(main)) return;
    const own = pending !== "" && next.dataset.answered === pending;
    const asked = next.dataset.screen !== main.dataset.screen;
    const verdict = parts.get("verdict");
    const { scrollTop } = part("sheet"); // Read before any change, or it forces a layout.
    for (const fresh of next.querySelectorAll("[data-part]")) {
      const { id, innerHTML } = fresh;
      // Skip an unchanged part, so it keeps its scroll position and typed text.
      if (parts.get(id) === innerHTML && !(asked && id === "dock")) continue;
      parts.set(id, innerHTML);
      const isSameForm = part(id).querySelector(".fields") && fresh.querySelector(".fields");
      if (id === "picture" || id === "score") morph(part(id), fresh);
      else part(id).replaceChildren(...fresh.childNodes);
      if (id === "sheet" && asked) scrollSheet(isSameForm ? scrollTop : 0);
    }
    copyAttributes(main, next);
    keepBookmark();
    keyLinks();
    holdOthers();
    if (asked || verdict !== parts.get("verdict")) makeRoom();
    if (own) answered();
    if (asked) arrive();
    // The question changed unasked, so ignore a tap already on its way.
    if (asked && !own) for (const id of ["sheet", "dock", "bar"]) disableBriefly(part(id), DOUBLE_TAP_MS);
    tick();
  }

  /** Save the game in view in a cookie, so the phone stays on it after a restart. */
  function keepBookmark() {
    document.cookie = `referee-game=${main.dataset.bookmark}; path=/; max-age=86400; samesite=lax`;
  }

  function scrollSheet(top = 0) {
    part("sheet").scrollTop = top;
    requestAnimationFrame(() => main.querySelector(".first")?.scrollIntoView({ block: "nearest" }));
  }

  /** Add the key to links, as no screen contains it. */
  function keyLinks() {
    for (const link of main.querySelectorAll("a")) link.search = query;
  }

  function holdOthers() {
    holdForUnsent(main, "[name=text]", "[value=cancel], [name=verdict]");
  }

  function arrive() {
    if (document.documentElement.lang !== main.lang) document.documentElement.lang = main.lang;
    // Make the phone's Back button leave the question, not the page.
    if (main.dataset.asking && !history.state) history.pushState("asking", "");
    const field = main.querySelector("[autofocus]");
    if (field instanceof HTMLElement) field.focus();
  }

  function answered() {
    pending = "";
    clearTimeout(slow);
    delete document.body.dataset.tap;
    frame.removeAttribute("aria-disabled");
    // The second half of a double tap must not press whatever has come under the finger.
    const left = finger.until - performance.now();
    if (left <= 0) return;
    for (const button of main.querySelectorAll("button")) {
      const nudges = button.closest(".nudges"); // Arrows are meant to be tapped repeatedly.
      if (!nudges && isUnderFinger(button.getBoundingClientRect())) disableBriefly(button, left);
    }
  }

  /** @param {DOMRect} box */
  function isUnderFinger({ left, right, top, bottom }) {
    const { x, y } = finger;
    return Math.max(left - x, x - right, top - y, y - bottom) < FINGER_PX;
  }

  /**
   * @param {Element} element
   * @param {number} duration
   */
  function disableBriefly(element, duration) {
    element.setAttribute("aria-disabled", "true");
    setTimeout(() => element.removeAttribute("aria-disabled"), duration);
  }

  /**
   * @param {{choice?: string, text?: string, point?: number[], fields?: Record<string, string>}} answer
   * @param {Element | null} button
   */
  async function send(answer, button) {
    if (pending || button?.closest("[aria-disabled]")) return;
    if (document.body.dataset.link !== "live") {
      part("notices").animate({ opacity: [1, 0.3, 1] }, 300);
      return;
    }
    const request = (pending = newRequest());
    frame.setAttribute("aria-disabled", "true");
    part("trouble").textContent = "";
    slow = setTimeout(() => (document.body.dataset.tap = "unanswered"), SLOW_MS);
    const tap = { fields: typedFields(), ...answer, request, ...shown() };
    const settled = () => pending !== request;
    const reply = await deliver(`${location.pathname}/tap${query}`, tap, settled);
    if (!reply || settled()) return;
    if (reply.status === 200) show(reply.text);
    else if (reply.status === 403) document.body.dataset.link = "refused";
    else part("trouble").textContent = reply.text;
    if (!settled()) answered();
  }

  function typedFields() {
    if (!main.querySelector(".fields")) return undefined;
    const inputs = [...main.querySelectorAll("input")].filter((input) => input.dataset.field);
    return Object.fromEntries(inputs.map((input) => [input.dataset.field, input.value]));
  }

  /**
   * Confirm before losing a lone field's text. For a form, the server asks.
   * @param {Element | null} button
   */
  function goBack(button) {
    const field = /** @type {HTMLInputElement | null} */ (main.querySelector("form.text [name=text]"));
    const isUnsent = field?.value.trim() && field.value !== field.defaultValue;
    if (!isUnsent || confirm(main.dataset.leave)) send({ choice: "cancel" }, button);
    else if (!history.state) history.pushState("asking", "");
  }

  function shown() {
    return { screen: main.dataset.screen, revision: Number(main.dataset.revision) };
  }

  /**
   * Show the verdict that a reading would get, while it is still being typed.
   * @param {HTMLInputElement} field
   */
  async function preview(field) {
    const text = field.value;
    const outdone = () => !field.isConnected || field.value !== text;
    const draft = { text, request: newRequest(), ...shown() };
    const reply = await deliver(`${location.pathname}/preview${query}`, draft, outdone);
    const detail = main.querySelector(".detail");
    if (!detail || reply?.status !== 200 || outdone()) return;
    detail.innerHTML = reply.text;
    makeRoom();
  }

  /**
   * The tap, in inches from the south-west corner.
   * @param {HTMLElement} table
   * @param {MouseEvent} event
   */
  function pointOn(table, event) {
    const box = table.getBoundingClientRect();
    return [
      (Number(table.dataset.width) * (event.clientX - box.left)) / box.width,
      (Number(table.dataset.depth) * (box.bottom - event.clientY)) / box.height,
    ];
  }

  function toggleTyping() {
    const opened = main.querySelector(".question")?.classList.toggle("unfolded");
    const field = main.querySelector("[name=text]");
    if (opened && field instanceof HTMLElement) field.focus();
    if (!opened && field instanceof HTMLInputElement && field.value) {
      field.value = "";
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    holdOthers();
    makeRoom();
  }

  /** @param {Element} button */
  function toggleMore(button) {
    const opened = main.querySelector(".question")?.classList.toggle("with-more");
    button.setAttribute("aria-expanded", String(opened));
    makeRoom();
  }

  // In a form, Enter goes to the next field, or sends the fields after the last.
  main.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key !== "Enter" || !(target instanceof HTMLInputElement && target.dataset.field)) return;
    event.preventDefault();
    const next = target.closest(".field")?.nextElementSibling?.querySelector("input");
    if (next) next.focus();
    else send({}, null);
  });

  main.addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button || button.closest("[aria-disabled]") || button.dataset.key !== undefined) return;
    finger = { x: event.clientX, y: event.clientY, until: performance.now() + DOUBLE_TAP_MS };
    const { field } = button.dataset;
    if (button.value === "cancel" && main.dataset.asking) goBack(button);
    else if (field) send({ fields: { ...typedFields(), [field]: button.value } }, button);
    else if (button.name === "more") toggleMore(button);
    else if (button.name === "choice") send({ choice: button.value }, button);
    else if (button.dataset.point) send({ point: JSON.parse(button.dataset.point) }, button);
    else if (button.dataset.width && event.detail) send({ point: pointOn(button, event) }, button);
    else if (button.name === "typing") toggleTyping();
    else if (button.name === "verdict") openVerdict(part("verdict").dataset.fold === "shut");
  });

  main.addEventListener("input", ({ target }) => {
    holdOthers();
    if (target instanceof HTMLInputElement && target.closest("[data-preview]")) preview(target);
  });

  main.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    send({ text: String(new FormData(form).get("text")) }, form.querySelector(".main"));
  });

  addEventListener("popstate", () => {
    if (main.dataset.asking && !history.state) goBack(null);
  });

  for (const { id, innerHTML } of main.querySelectorAll("[data-part]")) parts.set(id, innerHTML);
  keepBookmark();
  scrollSheet();
  keyLinks();
  holdOthers();
  makeRoom();
  arrive();
  addEventListener("resize", () => makeRoom({ afresh: true }));
  follow(`${location.pathname}/events${query}`, show);
}
