/** A problem's link: in the address bar, and in a box to copy from. */

import { copyText } from "../../ui/static/demo/share.js";
import { button, h, pageUrl } from "../../ui/static/dom.js";
import { setQuery } from "../../ui/static/memory.js";

export class Address {
  #box = h("input", { type: "text", readOnly: true, hidden: true });
  #copy = button("Copy link", () => {
    this.#box.hidden = false;
    copyText(this.#box, this.#copy);
  });
  element = h("div", { className: "line link" }, this.#box, this.#copy);

  /** @param {string} opening the link of the problem that the bare address shows */
  constructor(opening) {
    this.opening = opening;
    this.#box.ariaLabel = "Link to this problem";
  }

  /** @param {string} link */
  show(link) {
    this.#box.value = pageUrl(`workbench?problem=${link}`).href;
    const stillHere = /\/workbench(\/|\/index.html)?$/.test(location.pathname);
    if (stillHere) setQuery({ problem: link === this.opening ? null : link });
  }
}
