"use strict";

(function markPhoto() {
  const TAPS_OF_SHAPE = new Map([["rect", 3], ["circle", 2]]);
  const TERRAIN_ZOOM = 4;
  const SEEN = { proposed: false, poor: undefined }; // Marks a stone as confirmed by the referee.
  const page = one("#photo");
  const words = JSON.parse(page.dataset.words ?? "");
  const viewer = new Viewer(/** @type {HTMLCanvasElement} */ (one("#picture")));
  const colours = all("[data-do=colour]").map((button) => button.getAttribute("value") ?? "");
  const steps = all("nav button").map((button) => button.getAttribute("value") ?? "");
  /** @type {Record<string, number>} */
  const totals = JSON.parse(page.dataset.totals ?? "");
  const sizeInputs = /** @type {HTMLInputElement[]} */ (all("#size input"));
  const sketchKey = `photo-of-game-${page.dataset.game}`;
  const matKey = `mat-for-${page.dataset.table}`;

  /** @type {Sketch} */
  let sketch = recalled(() => sessionStorage, sketchKey) ?? emptySketch();
  sketch.mat = sketch.mat ?? recalled(() => localStorage, matKey);
  const next = { colour: colours[0], shape: "rect" };
  /** @type {string[]} */
  const history = [];
  /** @type {Told} */
  let told = {};
  let chosenId = "";
  let asked = ""; // The marking that `told` is about.
  let listed = "";
  /** @type {{piece: string, to: string | null} | undefined} The answer whose result is awaited. */
  let answered;
  let answeredAt = -Infinity;
  let request = newRequest();
  /** @type {File | undefined} The latest upload. An earlier one may finish after it. */
  let lastFile;

  /** @param {string} selector */
  function all(selector) {
    return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  }

  /** @param {string} selector */
  function one(selector) {
    return all(selector)[0];
  }

  const withId = (/** @type {string} */ id) => sketch.pieces.find((piece) => piece.id === id);
  const chosen = () => withId(chosenId);
  const ofKind = (/** @type {string} */ kind) => sketch.pieces.filter((each) => each.kind === kind);
  const ofColour = (/** @type {string} */ name) => sketch.pieces.filter((s) => s.colour === name);
  const allMarked = (/** @type {string} */ kind) => ofKind(kind).length === totals[kind];
  const stepAfter = (/** @type {string} */ step) => steps[steps.indexOf(step) + 1];
  const hasMat = () => Boolean(sketch.mat?.choice === "game" || sketch.mat?.table);
  const isReady = () => Boolean(viewer.image && hasMat() && compassCorners(sketch).length);
  const withoutExample = () => colours.filter((colour) => ofColour(colour).length === 0);

  /** Hold the query until every colour has an example, as each changes the proposals. */
  function query() {
    const isEarly = sketch.step === "stone" && withoutExample().length > 0;
    return isEarly || sketch.step === "corners" ? undefined : told.query;
  }

  const queried = () => (query()?.marks ?? []).flatMap((id) => withId(id) ?? []);

  /** @param {() => void} edit One step, for the undo button. */
  function change(edit) {
    history.push(JSON.stringify(sketch));
    edit();
    changed();
  }

  function changed() {
    remember(() => sessionStorage, sketchKey, sketch);
    show();
    void ask();
  }

  // Marking.

  /**
   * @param {Spot} spot
   * @param {number} reach
   * @returns {Aim | undefined}
   */
  function aimAt(spot, reach) {
    const { step, corners, outline } = sketch;
    if (!viewer.image || step === "verdicts") return undefined;
    if (step === "corners") {
      const near = corners.find((corner) => apart(corner, spot) < 2 * reach);
      if (near) return aimToMove(near);
      return corners.length < 4 ? aimToAdd(addCorner) : undefined;
    }
    if (sketch.outlined || query()) return undefined;
    if (outline.length >= 3 && apart(outline[0], spot) < reach) {
      return { done: () => change(() => (sketch.outlined = "corners")) };
    }
    // The new example may be a stone that was proposed as another colour.
    const seeking = step === "stone" && withoutExample().includes(next.colour);
    const [nearest] = (outline.length ? [] : ofKind(step))
      .filter((piece) => !(seeking && piece.proposed))
      .flatMap((piece) => piece.taps.map((tap) => ({ piece, tap })))
      .filter(({ tap }) => apart(tap, spot) < reach)
      .sort((first, second) => apart(first.tap, spot) - apart(second.tap, spot));
    if (nearest) return aimToMove(nearest.tap, nearest.piece);
    if (isTerrainFar()) return { done: (tap) => tap && closeInOn(tap) };
    return aimToAdd({ stone: addStone, terrain: addToOutline }[step] ?? addToken);
  }

  /** Without zoom, a finger's outline has too wide a margin to settle anything. */
  function isTerrainFar() {
    const isByTouch = matchMedia("(pointer: coarse)").matches;
    return isByTouch && sketch.step === "terrain" && !sketch.outline.length && !viewer.isZoomed;
  }

  /** @param {Tap} tap A magnified tap is exact and starts the outline. Others zoom in. */
  function closeInOn(tap) {
    chosenId = "";
    if (!tap.slip) return change(() => addToOutline(tap));
    viewer.closeIn(tap, TERRAIN_ZOOM);
    return show();
  }

  /**
   * @param {(tap: Tap) => void} add
   * @returns {Aim}
   */
  function aimToAdd(add) {
    return {
      done(tap) {
        chosenId = "";
        if (tap) change(() => add(tap));
      },
    };
  }

  /**
   * @param {Tap} from
   * @param {Piece} [piece]
   * @returns {Aim}
   */
  function aimToMove(from, piece) {
    return {
      from,
      done(tap) {
        chosenId = piece?.id ?? "";
        if (!tap) return show();
        return change(() => {
          Object.assign(from, tap);
          if (piece) Object.assign(piece, { within: undefined, ...SEEN });
        });
      },
    };
  }

  /** @param {Tap} tap */
  function addCorner(tap) {
    sketch.corners.push(tap);
    if (sketch.corners.length === 4 && sketch.corners.some(({ slip }) => slip)) sketch.find = "corners";
    leaveCornersIfExact();
  }

  /** Stay on this step while any corner is still a rough tap. */
  function leaveCornersIfExact() {
    if (isReady() && sketch.corners.every(({ slip }) => slip === 0)) goTo(stepAfter("corners"));
  }

  /** @param {Tap} tap */
  function addStone(tap) {
    if (withoutExample().includes(next.colour)) {
      removePieces(sketch, (piece) => piece.proposed);
      sketch.find = "others";
    } else if (tap.slip && !sketch.find) {
      sketch.find = "middles";
    }
    addPiece(sketch, { kind: "stone", colour: next.colour, height: "terrain", taps: [tap] });
    next.colour = withoutExample()[0] ?? next.colour;
  }

  /** @param {Tap} tap */
  function addToOutline(tap) {
    sketch.outline.push(tap);
    if (sketch.outline.length === TAPS_OF_SHAPE.get(next.shape)) sketch.outlined = next.shape;
  }

  /** @param {string} height */
  function addTerrain(height) {
    addPiece(sketch, { kind: "terrain", shape: sketch.outlined, height, taps: sketch.outline });
    Object.assign(sketch, { outline: [], outlined: undefined });
    viewer.frame(sketch.corners);
    if (allMarked("terrain")) goTo(stepAfter("terrain"));
  }

  /** @param {Tap} tap */
  function addToken(tap) {
    const kind = sketch.step;
    chosenId = addPiece(sketch, { kind, height: "terrain", taps: [tap] });
    if (tap.slip && !sketch.find) sketch.find = "middles";
    if (allMarked(kind)) goTo(stepAfter(kind));
  }

  /** @param {string} step */
  function goTo(step) {
    if (step !== "corners" && (sketch.step === "corners" || step === "verdicts" || step === "component")) {
      viewer.frame(sketch.corners);
    }
    Object.assign(sketch, { step, outline: [], outlined: undefined });
    chosenId = "";
    one("#panel").scrollTop = 0;
  }

  /** @param {string} choice */
  function chooseMat(choice) {
    const perUnit = Number(page.dataset.inchesPerUnit);
    const typed = sizeInputs.map((input) => Number(input.value.replace(",", ".")) * perUnit);
    const sizes = { metric: [120 / 2.54, 90 / 2.54], other: typed.every(Boolean) ? typed : null };
    const mat = { choice, table: choice === "metric" || choice === "other" ? sizes[choice] : null };
    remember(() => localStorage, matKey, mat);
    change(() => (sketch.mat = mat));
  }

  /** @param {string} colour For the selected stone, or else the next one marked. */
  function chooseColour(colour) {
    const piece = chosen();
    if (piece) return change(() => Object.assign(piece, { colour, ...SEEN }));
    next.colour = colour;
    return show();
  }

  /** @param {string} height For a piece already marked, never the next one. */
  function chooseHeight(height) {
    const piece = queried()[0] ?? chosen();
    if (piece) change(() => Object.assign(piece, { height, ...SEEN }));
    else if (sketch.outlined) change(() => addTerrain(height));
  }

  /** @param {Sketch} other It may be for another picture. */
  async function restore(other) {
    const samePicture = viewer.image && other.picture?.id === sketch.picture?.id;
    [sketch, chosenId] = [other, ""];
    next.colour = withoutExample()[0] ?? next.colour;
    if (sketch.mat?.choice === "other") {
      const shown = sketch.mat.table?.map((inches) => inches / Number(page.dataset.inchesPerUnit));
      shown?.forEach((side, index) => (sizeInputs[index].value = String(Number(side.toFixed(2)))));
    }
    if (!samePicture) await fetchPicture();
    changed();
  }

  /** @param {Photo | undefined} picture */
  async function switchTo(picture) {
    if (!picture || picture.id === sketch.picture?.id) return restore(sketch);
    if (sketch.picture) history.push(JSON.stringify(sketch));
    return restore(switchedTo(sketch, picture));
  }

  /** @param {() => void} edit */
  function changeAnswers(edit) {
    answeredAt = performance.now();
    change(edit);
  }

  /** False while the verdicts are stale, or during a double tap. */
  function takesAnswers() {
    return !isAsking() && performance.now() - answeredAt >= 1000 * Number(page.dataset.doubleTap);
  }

  /** @type {Record<string, (value: string, button: HTMLElement) => void>} */
  const BUTTONS = {
    zoom: (factor) => viewer.zoom(Number(factor)),
    mat: chooseMat,
    colour: chooseColour,
    height: chooseHeight,
    earlier: () => switchTo(sketch.earlier?.[0].picture),
    remove: (id) => changeAnswers(() => removePieces(sketch, (piece) => piece.id === (id || chosenId))),
    confirm: () => changeAnswers(() => queried().forEach((piece) => Object.assign(piece, SEEN))),
    withdraw: (index) => changeAnswers(() => sketch.answers.splice(Number(index), 1)),
    renew(index, button) {
      changeAnswers(() => (sketch.answers[Number(index)] = JSON.parse(button.dataset.renewed ?? "")));
    },
    answer(answer) {
      answered = JSON.parse(answer);
      changeAnswers(() => sketch.answers.push(JSON.parse(answer)));
    },
    edge(edge) {
      if (edge !== sketch.edge) change(() => (sketch.edge = edge));
    },
    step(step) {
      goTo(step);
      changed();
    },
    shape(shape) {
      next.shape = shape;
      BUTTONS.step("terrain", page);
    },
    vouch() {
      change(() => {
        for (const corner of sketch.corners) corner.slip = 0;
        sketch.vouched = tableOf(sketch);
        if (told.doubted && !isAsking()) sketch.checked = tableOf(sketch);
        goTo(stepAfter("corners"));
      });
    },
    seek(colour) {
      next.colour = colour;
      BUTTONS.step("stone", page);
    },
    release() {
      chosenId = "";
      show();
    },
    tape(_, button) {
      const form = button.closest("li")?.querySelector("form");
      if (!form) return;
      form.hidden = !form.hidden;
      form.reset();
      holdOthers();
      form.querySelector("input")?.focus({ preventScroll: true });
      form.closest("li")?.scrollIntoView({ block: "end" });
    },
    undo: () => restore(JSON.parse(history.pop() ?? JSON.stringify(sketch))),
  };

  // Showing.

  function show() {
    if (viewer.image && !isReady()) sketch.step = "corners";
    const [step, piece] = [viewer.image ? sketch.step : "corners", query() ? undefined : chosen()];
    const states = [viewer.image ? "picture" : "no-picture", viewer.image && prompt()];
    states.push(piece ? "chosen" : "none-chosen", piece || sketch.outlined ? "heights" : "no-heights");
    if (sketch.mat?.choice === "other") states.push("other-mat");
    if (sketch.earlier?.length) states.push("earlier-picture");
    // The fourth corner may end the step, so unchecked close-ups stay until a piece is marked.
    const isUnmarked = sketch.pieces.length + sketch.outline.length === 0;
    const passed = step === stepAfter("corners") && isUnmarked && sketch.vouched !== tableOf(sketch);
    if (passed) states.push("corners-passed");
    if (passed || states.includes("corners-marked")) states.push("close-ups");
    page.dataset.showing = query() ? "query" : step;
    for (const each of all("[data-when]")) each.hidden = !states.includes(each.dataset.when);
    for (const each of all("[data-step]")) each.hidden = each.dataset.step !== page.dataset.showing;

    /** @type {Record<string, string | undefined>} */
    const pressed = { step, edge: sketch.edge, mat: sketch.mat?.choice, shape: next.shape };
    pressed.colour = piece?.colour ?? next.colour;
    pressed.height = piece?.height;
    for (const each of all("[aria-pressed]")) {
      const isPressed = pressed[each.dataset.do ?? ""] === each.getAttribute("value");
      each.setAttribute("aria-pressed", String(isPressed));
    }
    for (const each of all("[data-do=step], [data-do=vouch]")) {
      const unplaced = !isReady() || (step === "corners" && !told.strokes);
      const waits = each.dataset.do === "step" && Boolean(sketch.outlined || told.doubted || query());
      const isCorners = each.getAttribute("value") === "corners";
      each.toggleAttribute("disabled", isCorners ? Boolean(sketch.outlined) : unplaced || waits);
    }
    one("[data-do=undo]").toggleAttribute("disabled", history.length === 0);
    for (const each of all("[data-count]")) each.textContent = counted(each.dataset.count ?? "");
    one("#problem").textContent = told.problem?.replace(/`/g, "") ?? "";
    for (const each of all("#missing")) each.textContent = told.missing?.join("\n") ?? "";
    // Redraw only on a change, so that a half-typed reading is not lost.
    if (listed !== (told.verdicts ?? "")) one("#verdicts").innerHTML = listed = told.verdicts ?? "";
    holdOthers();

    showQuery();
    all(".close-ups canvas").forEach((canvas, index) => {
      const tap = closeUpAim(index)?.from;
      canvas.hidden = !tap;
      if (tap) requestAnimationFrame(() => viewer.drawCloseUp(asCanvas(canvas), tap));
    });
    one("h1 [data-when=verdicts]").textContent = told.totals ?? "";
    showVerdict();
  }

  /** @param {Element} [item] The verdict to highlight, if not the current one. */
  function showVerdict(item) {
    const items = all("#verdicts li");
    const current = item ?? items.find((each) => each.hasAttribute("data-current")) ?? items[0];
    for (const each of items) each.toggleAttribute("data-current", each === current);
    const index = items.findIndex((each) => each === current);
    viewer.scene = sceneOf(sketch, told, query()?.marks ?? [chosenId], index, words);
    viewer.draw();
  }

  /** The first verdict whose buttons are in sight, unless a reading is being typed for another. */
  function verdictInSight() {
    const { top } = one("#panel").getBoundingClientRect();
    const typing = one("#verdicts li form:not([hidden])")?.closest("li");
    return typing ?? all("#verdicts li").find((each) => each.getBoundingClientRect().bottom > top + 60);
  }

  function showQuery() {
    all("#query figure").forEach((figure, index) => {
      const stone = queried()[index];
      figure.hidden = !stone;
      if (!stone) return;
      const [canvas, caption, button] = figure.children;
      caption.textContent = words.names[stone.colour ?? ""];
      button.setAttribute("value", stone.id);
      requestAnimationFrame(() => viewer.drawCloseUp(asCanvas(canvas), stone.taps[0], false));
    });
  }

  function holdOthers() {
    holdForUnsent(one("#verdicts"), "[data-answer] input", "[data-do=tape]");
  }

  const asCanvas = (/** @type {Element} */ each) => /** @type {HTMLCanvasElement} */ (each);

  function prompt() {
    const { step, corners } = sketch;
    if (step === "corners" && corners.length < 4) return "corners-wanted";
    if (step === "corners" && isReady() && sketch.find === "corners") return "corners-sought";
    if (step === "corners") return isReady() ? "corners-marked" : "facts-wanted";
    if (query()) return `${query()?.about}-queried`;
    if (step === "stone") return withoutExample().length ? "example-wanted" : "stones-found";
    if (sketch.outlined) return "height-wanted";
    if (isTerrainFar()) return "terrain-wanted";
    return step === "terrain" ? next.shape : step;
  }

  /** @param {string} what */
  function counted(what) {
    if (what === "corners") return `${sketch.corners.length}/4`;
    if (what === "verdicts") return String(told.findings ?? "–");
    if (colours.includes(what)) return String(ofColour(what).length);
    return `${ofKind(what).length}/${totals[what]}`;
  }

  /** @param {number} index 0 to 3 are the corners; the rest, the chosen piece's taps. */
  function closeUpAim(index) {
    if (index < 4) {
      if (sketch.corners.length < 4) return undefined;
      const [nearLeft, nearRight, farRight, farLeft] = fromNearLeft(sketch.corners);
      return aimToMove([nearLeft, farLeft, farRight, nearRight][index]);
    }
    const tap = chosen()?.taps[index - 4];
    return tap && aimToMove(tap, chosen());
  }

  // Asking the laptop.

  function marking() {
    const { picture, answers, find, marked } = sketch;
    const game = Number(page.dataset.game);
    const unseen = Object.fromEntries(sketch.pieces.map(({ id, poor }) => [id, poor]));
    return { picture: picture?.id, game, marks: marksOf(sketch), answers, find, unseen, last_id: marked };
  }

  /** Send one request at a time, until a reply matches the current marks. */
  async function ask() {
    if (isAsking()) return;
    const current = () => (isReady() ? JSON.stringify(marking()) : "");
    for (let sent = current(); sent !== asked; sent = current()) {
      setAsking(true);
      if (sketch.find === "others") one("#busy").textContent = words.searching;
      const answer = sent ? await postPatiently("judge", sent, words, one("#busy")) : {};
      if (sent === current()) hear(answer, current);
    }
    setAsking(false);
  }

  function isAsking() {
    return one("#verdicts").getAttribute("aria-busy") === "true";
  }

  /** @param {boolean} asking */
  function setAsking(asking) {
    one("#verdicts").setAttribute("aria-busy", String(asking));
  }

  /**
   * @param {Told} answer
   * @param {() => string} current
   */
  function hear(answer, current) {
    if (answer.corners) {
      takeCorners(sketch, answer.corners);
      leaveCornersIfExact();
      changed(); // `asked` is unchanged, so another request follows.
      return;
    }
    if (answer.tokens) {
      takeFound(sketch, answer.tokens);
      next.colour = withoutExample()[0] ?? colours.find((c) => ofColour(c).length < 4) ?? next.colour;
    }
    if (answer.unread) {
      sketch.answers.pop();
      askAgain(answer.problem ?? "");
    }
    if (answer.forgotten) viewer.image = undefined;
    if (answer.doubted || !(answer.strokes || answer.unread)) goTo("corners");
    if (!answer.unread) {
      if (answer.problem || sketch.step === "verdicts") one("#panel").scrollTop = 0;
      told = answer;
    }
    asked = current();
    changed();
    if (!answer.unread) showResult();
  }

  /** Scroll to the gap that was just taped, as it may now be a fault. */
  function showResult() {
    const ends = [answered?.piece, answered?.to];
    const form = all("#verdicts li form").find(({ dataset }) => {
      const { piece, to } = JSON.parse(dataset.answer ?? "");
      return ends.includes(piece) && ends.includes(to);
    });
    answered = undefined;
    const item = form?.closest("li");
    item?.scrollIntoView({ block: "start" });
    if (item) showVerdict(item);
  }

  /** @param {string} problem The typed reading's error. The keypad stays open. */
  function askAgain(problem) {
    for (const form of document.forms) {
      if (!form.dataset.answer || form.hidden) continue;
      form.reset();
      form.children[0].textContent = problem.replace(/`/g, "");
      form.scrollIntoView({ block: "end" });
    }
  }

  /** @param {File} file */
  async function upload(file) {
    lastFile = file;
    one("#busy").textContent = words.sending;
    const tooBig = file.size > Number(page.dataset.mostBytes);
    const answer = tooBig ? { problem: words.tooBig } : await postOnce("upload", file, words);
    if (file !== lastFile) return;
    if (answer && !answer.problem) {
      await switchTo(/** @type {Photo} */ (answer));
    } else {
      told = { ...told, problem: answer?.problem ?? words.unsent };
    }
    one("#busy").textContent = "";
    changed();
  }

  async function fetchPicture() {
    if (!sketch.picture) return;
    const { id, width, height } = sketch.picture;
    viewer.image = undefined;
    [told, asked] = [{}, ""];
    const image = await fetch(`${location.pathname}/picture${location.search}&id=${id}`)
      .then(async (answer) => createImageBitmap(await answer.blob()))
      .catch(() => undefined);
    if (id !== sketch.picture.id || viewer.image) return; // A later picture replaced it.
    if (image) viewer.show(image, { x: width, y: height });
    else told = { problem: words.forgotten };
    if (sketch.step !== "corners") viewer.frame(sketch.corners);
  }

  /** @param {HTMLFormElement} form */
  async function record(form) {
    const fields = new FormData(form);
    const wishes = { word: "word" in form.dataset, keep: fields.has("keep") };
    const reason = fields.get("reason") ?? "";
    const sent = { ...marking(), ...wishes, reason, request, revision: told.revision };
    setAsking(true);
    const answer = await postPatiently("record", JSON.stringify(sent), words, one("#busy"));
    setAsking(false);
    if (answer.problem) {
      request = newRequest();
      hear({ ...told, ...answer, tokens: undefined }, () => asked);
      return;
    }
    remember(() => sessionStorage, sketchKey, null);
    if (!answer.kept) location.replace(one("#back").getAttribute("href") ?? "");
    one("#recorded p").textContent = answer.kept ?? "";
    one("#recorded").hidden = false;
    page.hidden = true;
  }

  listenToGestures(viewer, aimAt);
  viewer.canvas.addEventListener("pointerup", show); // A pinch can change what a tap will do.
  all(".close-ups canvas").forEach((canvas, index) => {
    listenToCloseUp(viewer, asCanvas(canvas), () => closeUpAim(index));
  });
  page.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (target instanceof Element) showVerdict(target.closest("#verdicts li") ?? undefined);
    if (!takesAnswers() && button?.closest("#verdicts, #query") && button.dataset.do !== "tape") return;
    if (button?.dataset.do) BUTTONS[button.dataset.do](button.value, button);
  });
  page.addEventListener("input", holdOthers);
  one("#panel").addEventListener("scroll", () => showVerdict(verdictInSight()));
  page.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    if (sizeInputs.includes(target)) chooseMat("other");
    const file = target.files?.[0];
    if (!file) return;
    target.value = ""; // So the same file can be chosen again.
    void upload(file);
  });
  page.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    const tape = form.querySelector("input")?.value;
    event.preventDefault();
    if (!takesAnswers()) return;
    if (!form.dataset.answer) void record(form);
    else BUTTONS.answer(JSON.stringify({ ...JSON.parse(form.dataset.answer), tape }), form);
  });

  show();
  void restore(sketch);
})();
