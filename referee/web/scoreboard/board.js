"use strict";

{
  const board = /** @type {HTMLElement} */ (document.getElementById("board"));
  follow(board.dataset.events + location.search, (html) => {
    board.innerHTML = html;
    tick();
  });
}
