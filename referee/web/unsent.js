"use strict";

/**
 * While a field in sight holds text, a button outside its form would act as if it were empty.
 * @param {Element} root
 * @param {string} fields A selector.
 * @param {string} exits A selector, of the buttons that leave the text alone, or plainly give it up.
 */
function holdForUnsent(root, fields, exits) {
  const inputs = /** @type {HTMLInputElement[]} */ ([...root.querySelectorAll(fields)]);
  const form = inputs.find((field) => field.value.trim() && field.offsetParent)?.form;
  for (const each of root.querySelectorAll("button, a")) {
    each.toggleAttribute("inert", Boolean(form && !form.contains(each) && !each.matches(exits)));
  }
}
