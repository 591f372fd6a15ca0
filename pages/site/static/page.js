/** Puts each stretch of a page's HTML inside Streamlit's frame, and starts its widgets. */

/** @import {Component} from "./component.js" */
import { h, HOME } from "../../ui/static/dom.js";
import { ReadingPlace } from "../../ui/static/reading-place.js";
import { startWidgets } from "../../ui/static/widgets.js";
import { ServerChannel } from "./channel.js";
import { styled } from "./component.js";

const channel = new ServerChannel();
const earlyFrame = () => document.getElementById("early");
const streamlitFrame = () => document.querySelector('[data-testid="stMain"]');
export const place = new ReadingPlace(() => earlyFrame() ?? streamlitFrame());

/**
 * After a restart Streamlit can build its frame afresh. The page outlives that, with whatever the
 * reader has typed or is waiting for, and ends only when another page is shown.
 * @type {{page: string, life: AbortController, stretches: HTMLElement[]} | undefined}
 */
let shown;

/** Moving an element would take it out from under a finger. */
let released = Promise.resolve();
addEventListener("pointerdown", waitForRelease, true);

function waitForRelease() {
  released = new Promise((resolve) => {
    for (const type of ["pointerup", "pointercancel", "contextmenu"]) {
      addEventListener(type, () => setTimeout(resolve), { once: true, capture: true });
    }
  });
}

/** @param {string} page */
function turnTo(page) {
  if (shown?.page === page) return shown;
  shown?.life.abort();
  return (shown = { page, life: new AbortController(), stretches: [] });
}

export function adoptEarlyPage() {
  const stretch = /** @type {HTMLElement} */ (document.querySelector("#early .lesson"));
  const { life, stretches } = turnTo(stretch.dataset.page ?? "");
  stretches[0] = stretch;
  startWidgets(stretch, channel, life.signal);
  place.arrive();
}

/** @param {Component} component */
export default async function ({ data: { page, index }, parentElement }) {
  await styled;
  const { life, stretches } = turnTo(page);
  if (stretches[index]) return move(stretches[index], parentElement);
  const stretch = (stretches[index] = h("div", { className: "lesson" }));
  stretch.dataset.page = page;
  parentElement.append(stretch);
  stretch.innerHTML = await channel.fetchPage(
    new URL(`api/page/${page}/${index}`, HOME),
    life.signal,
  );
  if (life.signal.aborted) return;
  if (index === 0) place.arrive();
  await startWidgets(stretch, channel, life.signal);
}

/** @param {HTMLElement} stretch @param {HTMLElement & {moveBefore?: Function}} parent */
async function move(stretch, parent) {
  await released;
  if (stretch.parentElement === parent || !parent.isConnected) return;
  const { activeElement: focused } = document;
  const scrolled = earlyFrame()?.scrollTop;
  if (parent.moveBefore && stretch.isConnected) parent.moveBefore(stretch, null);
  else {
    // This closes presenter mode and drops the focus.
    parent.append(stretch);
    /** @type {HTMLElement | null} */ (stretch.querySelector(".demo[popover]"))?.showPopover();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }
  earlyFrame()?.remove();
  if (scrolled) streamlitFrame()?.scrollTo(0, scrolled);
}
