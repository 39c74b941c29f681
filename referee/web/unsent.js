"use strict";

/**
 * While a visible field holds text, disable buttons outside its form: they would ignore it.
 * @param {Element} root
 * @param {string} fields A selector.
 * @param {string} exits A selector for buttons that keep the text, or plainly discard it.
 */
function holdForUnsent(root, fields, exits) {
  const inputs = /** @type {HTMLInputElement[]} */ ([...root.querySelectorAll(fields)]);
  const form = inputs.find((field) => field.value.trim() && field.offsetParent)?.form;
  for (const each of root.querySelectorAll("button, a")) {
    each.toggleAttribute("inert", Boolean(form && !form.contains(each) && !each.matches(exits)));
  }
}
