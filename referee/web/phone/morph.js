"use strict";

/**
 * Make an element's children match the model's. Equal nodes stay, to avoid repaints.
 * @param {Element} element
 * @param {Element} model
 */
function morph(element, model) {
  const [olds, news] = [[...element.childNodes], [...model.childNodes]];
  // If nodes were added or removed, match the later ones from the end.
  /** @type {ChildNode | null} */
  let following = null;
  while (olds.length !== news.length && olds.length && news.length) {
    const [old, next] = [olds[olds.length - 1], news[news.length - 1]];
    if (!morphed(old, next)) break;
    following = old;
    olds.pop();
    news.pop();
  }
  for (const old of olds.splice(news.length)) old.remove();
  news.forEach((next, index) => {
    const old = olds[index];
    if (!old) element.insertBefore(next, following);
    else if (!morphed(old, next)) old.replaceWith(next);
  });
}

/**
 * A button never turns into another choice, since a finger may be on it.
 * @param {Node} old
 * @param {Node} next
 * @returns {boolean} Whether the old node could be made like the next.
 */
function morphed(old, next) {
  if (old.isEqualNode(next)) return true;
  if (!(old instanceof Element && next instanceof Element)) return false;
  const sameChoice = old.getAttribute("value") === next.getAttribute("value");
  if (old.tagName !== next.tagName || !sameChoice) return false;
  copyAttributes(old, next);
  morph(old, next);
  return true;
}

/**
 * @param {Element} element
 * @param {Element} model
 */
function copyAttributes(element, model) {
  for (const name of element.getAttributeNames()) {
    if (!model.hasAttribute(name)) element.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}
