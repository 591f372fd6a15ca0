/** A card opens with the few parts that its idea needs. See pages/ui/demo/parts.py for names. */

/** @import {Session} from "./session.js" */
import { button } from "../dom.js";

/**
 * Marks an element as folded away, unless one of its names is called for.
 * @template {HTMLElement} T @param {T} element @param {...string} names
 */
export function foldable(element, ...names) {
  element.dataset.part = names.join("\n");
  return element;
}

/** Fires "change" when the reader has folded or unfolded something. */
export class Folding extends EventTarget {
  open = false;
  button = button("", () => this.#toggle());
  #presenting = false;
  /** @type {string[]} */ #needed = [];
  /** @type {Set<string>} Kept until Reset, so that no control vanishes while it is in use. */
  #changed = new Set();

  /** @param {HTMLElement} card @param {Session} session @param {string[]} fields with a control */
  constructor(card, session, fields) {
    super();
    this.card = card;
    this.session = session;
    this.fields = fields;
    this.button.className = "more";
    this.button.title = "All the controls, Share and Present";
    session.on("restored", () => this.#changed.clear());
    session.on("text", () => session.inGesture || this.refresh());
  }

  /** @param {string[]} names the parts that the current task needs */
  bringOut(names) {
    this.#needed = names;
    this.#announce();
  }

  /** A presenter has everything at hand. @param {boolean} presenting */
  present(presenting) {
    this.#presenting = presenting;
    this.#announce();
  }

  /** Call this after adding a foldable element to the card. */
  refresh() {
    const { card, session } = this;
    // A setting that shapes the picture is never hidden, whether a link or a button changed it.
    for (const field of this.fields) {
      if (session.state[field] !== session.opening.state[field]) this.#changed.add(field);
    }
    const shown = new Set([...session.demo.opensWith, ...this.#needed, ...this.#changed]);
    for (const part of card.querySelectorAll("[data-part]")) {
      const names = part.getAttribute("data-part")?.split("\n") ?? [];
      part.classList.toggle("folded", !names.some((name) => shown.has(name)));
    }
    const unfolded = this.open || this.#presenting;
    const anyIn = (/** @type {string} */ place) =>
      card.querySelector(`${place} [data-part]${unfolded ? "" : ":not(.folded)"}`);
    card.classList.toggle("unfolded", unfolded);
    card.classList.toggle("one-column", !anyIn(".side"));
    card.classList.toggle("two-plots", !!anyIn(".side-plots"));
    card.querySelector(".controls")?.classList.toggle("bare", !anyIn(".controls"));
    this.button.textContent = this.open ? "Less" : "More";
    this.button.ariaExpanded = String(this.open);
  }

  #toggle() {
    this.open = !this.open;
    this.#changed.clear();
    this.#announce();
  }

  #announce() {
    this.refresh();
    this.dispatchEvent(new Event("change"));
  }
}
