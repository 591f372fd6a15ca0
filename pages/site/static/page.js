/** Puts a stretch of a page's HTML inside Streamlit's frame, and starts its widgets. */

/** @import {Component} from "./component.js" */
import { h } from "../../ui/static/dom.js";
import { startWidgets } from "../../ui/static/widgets.js";
import { ServerChannel } from "./channel.js";
import { styled } from "./component.js";

const channel = new ServerChannel();

/**
 * After a restart Streamlit can build its frame afresh. The page outlives that, with whatever the
 * reader has typed or is waiting for, and ends only when another page is shown.
 * @type {{page: string, life: AbortController, stretches: HTMLElement[]} | undefined}
 */
let shown;

/** @param {Component} component */
export default async function ({ data: { page, index, html }, parentElement }) {
  await styled;
  if (!shown || shown.page !== page) {
    shown?.life.abort();
    shown = { page, life: new AbortController(), stretches: [] };
  }
  const kept = shown.stretches[index];
  if (kept) return keep(kept, parentElement);
  const stretch = h("div", { className: "lesson", innerHTML: html });
  stretch.dataset.page = page;
  parentElement.append((shown.stretches[index] = stretch));
  await startWidgets(stretch, channel, shown.life.signal);
}

/** @param {HTMLElement} stretch @param {HTMLElement} parent */
function keep(stretch, parent) {
  if (stretch.parentElement === parent) return;
  parent.append(stretch);
  // Leaving the document closed presenter mode.
  /** @type {HTMLElement | null} */ (stretch.querySelector(".demo[popover]"))?.showPopover();
}
