/** The numbers, formulas, tables and listings beside a figure. Python writes their HTML. */

/** @import {Readout} from "./types.js" */
import { button, h } from "../dom.js";
import { foldable } from "./folding.js";
import { copyText } from "./share.js";

/** @param {Readout} readout */
function slotFor({ kind, title = "", open }) {
  if (kind !== "Code") {
    const isTable = kind === "ValueTable";
    const body = h("div", { className: `readout ${isTable ? "table" : kind.toLowerCase()}` });
    // A table scrolls, which the keyboard can do only where it has focus.
    if (isTable) Object.assign(body, { tabIndex: 0, role: "group", ariaLabel: "Table" });
    if (isTable) body.onscroll = () => countRowsBelow(body);
    return { element: body, body, html: "" };
  }
  const body = h("pre", { tabIndex: 0 });
  const copy = button("Copy", () => copyText(body, copy));
  const element = h("details", { open }, h("summary", {}, title), copy, body);
  return { element, body, html: "" };
}

/** A table that is cut off says so, since a scroll bar may not be shown. @param {Element} box */
function countRowsBelow(box) {
  const edge = box.getBoundingClientRect().bottom;
  const rows = [...box.querySelectorAll("tbody tr")].map((row) => row.getBoundingClientRect());
  const isCut = rows.some(({ bottom }) => bottom > edge + 2);
  // The sign itself covers about a row.
  const below = isCut ? rows.filter(({ bottom, height }) => bottom > edge - height / 2).length : 0;
  if (below) box.setAttribute("data-more", `↓ ${below} more ${below > 1 ? "rows" : "row"}`);
  else box.removeAttribute("data-more");
}

/**
 * Makes `shown` like `wanted`. Mostly only digits differ, and keeping the elements around them
 * spares the browser from styling them again.
 * @param {Node} shown @param {Node} wanted
 */
function patchChildren(shown, wanted) {
  const [old, fresh] = [[...shown.childNodes], [...wanted.childNodes]];
  for (const [k, node] of fresh.entries()) {
    if (!old[k]) shown.appendChild(node);
    else if (old[k].isEqualNode(node)) continue;
    else if (old[k] instanceof Text && node instanceof Text) old[k].nodeValue = node.data;
    else if (old[k].cloneNode().isEqualNode(node.cloneNode())) patchChildren(old[k], node);
    else old[k].replaceWith(node);
  }
  for (const node of old.slice(fresh.length)) node.remove();
}

export class Readouts {
  beside = h("div", { className: "readouts" });
  below = h("div", { className: "listings" });
  /** @type {ReturnType<typeof slotFor>[]} */ #slots = [];
  /** @type {number | null} */ #highlighted = null;
  #shape = "";

  /** @param {Readout[]} readouts @returns {boolean} whether they have new elements */
  show(readouts) {
    const shape = readouts.map(({ kind, title }) => `${kind} ${title}`).join();
    const rebuilt = shape !== this.#shape;
    if (rebuilt) {
      this.#shape = shape;
      this.#slots = readouts.map(slotFor);
      const elements = readouts.map(({ kind }, k) => {
        const place = readouts.slice(0, k + 1).filter((other) => other.kind === kind).length;
        return foldable(this.#slots[k].element, kind, `${kind} ${place}`);
      });
      this.beside.replaceChildren(...elements.filter(({ tagName }) => tagName !== "DETAILS"));
      this.below.replaceChildren(...elements.filter(({ tagName }) => tagName === "DETAILS"));
    }
    for (const [k, slot] of this.#slots.entries()) {
      const { html } = readouts[k];
      if (html === null || html === slot.html) continue;
      slot.html = html;
      patchChildren(slot.body, h("template", { innerHTML: slot.html }).content);
    }
    this.highlight(this.#highlighted);
    return rebuilt;
  }

  /** @param {number | null} point @param {boolean} reveal scroll its table to it */
  highlight(point, reveal = false) {
    this.#highlighted = point;
    for (const row of this.beside.querySelectorAll("tr")) {
      const chosen = row.dataset.point === String(point);
      if (chosen) row.classList.add("highlighted");
      else row.removeAttribute("class");
      const table = chosen && reveal && row.closest(".table");
      if (table) table.scrollTop = row.offsetTop - table.clientHeight / 2;
    }
  }

  /** Fits formulas and tables to their room. Measuring is too slow for a drag. */
  fit() {
    for (const table of this.beside.querySelectorAll(".table")) {
      const { style } = /** @type {HTMLElement} */ (table);
      style.removeProperty("--fit");
      const ratio = table.clientHeight / table.scrollHeight;
      if (ratio < 1) style.setProperty("--fit", String(0.94 * ratio));
      countRowsBelow(table);
    }
    for (const formula of this.beside.querySelectorAll(".formula")) {
      const { style } = /** @type {HTMLElement} */ (formula);
      style.removeProperty("--fit");
      const ratio = formula.clientWidth / formula.scrollWidth;
      if (ratio < 1) style.setProperty("--fit", String(0.98 * ratio));
    }
  }
}
