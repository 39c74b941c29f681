"use strict";

/**
 * @typedef {object} Told The server's reply.
 * @property {Stroke[]} [strokes]
 * @property {Caption[][]} [labels] For each fault and doubt.
 * @property {string} [totals]
 * @property {Found[]} [tokens]
 * @property {string[]} [missing]
 * @property {{about: "stones" | "height", marks: string[]}} [query] To be answered before any verdict.
 * @property {string} [verdicts]
 * @property {number} [revision] The session revision of the verdicts.
 * @property {string} [problem]
 * @property {string} [blamed] The id of the mark at fault.
 * @property {string[]} [doubted] The corners that the stones suggest are out.
 * @property {(number[] | null)[]} [corners] The corners found near the taps, south-west first.
 * @property {number} [findings] How many faults and doubts there are.
 * @property {boolean} [forgotten] The picture must be sent again.
 * @property {boolean} [unread] The last reading must be typed again.
 * @property {string} [kept]
 */

const RESEND_MS = 1500;
const ANSWER_MS = 15000;
const UPLOAD_MS = 300000;

/**
 * @param {string} path
 * @param {BodyInit} body
 * @param {Record<string, string>} words
 * @returns {Promise<Told | undefined>} Nothing if the laptop cannot be reached.
 */
async function postOnce(path, body, words) {
  const patience = body instanceof File ? UPLOAD_MS : ANSWER_MS;
  const reply = await post(`${location.pathname}/${path}${location.search}`, body, patience);
  if (!reply) return undefined;
  if (reply.status === 200 || reply.status === 422) return JSON.parse(reply.text);
  return { problem: reply.status === 403 ? words.refused : reply.text };
}

/**
 * Retry until the laptop answers. The request's id prevents recording it twice.
 * @param {string} path
 * @param {string} body
 * @param {Record<string, string>} words
 * @param {HTMLElement} status
 */
async function postPatiently(path, body, words, status) {
  for (;;) {
    const answer = await postOnce(path, body, words);
    status.textContent = answer ? "" : words.unreachable;
    if (answer) return answer;
    await new Promise((resume) => setTimeout(resume, RESEND_MS));
  }
}
