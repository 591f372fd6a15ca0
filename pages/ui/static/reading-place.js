/** Where the reader is on a page: at a link's anchor, or, after Back, where they were. */

import { recall, remember } from "./memory.js";

const FILLING_IN_MS = 4000;
const key = () => `place ${location.pathname}${location.hash}`;

export class ReadingPlace {
  /** @type {number | null} Where to return to, once the page is there. */
  #earlier = null;
  #holding = 0;

  /** @param {() => Element | null} scroller */
  constructor(scroller) {
    this.scroller = scroller;
    history.scrollRestoration = "manual";
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    if (visit && visit.type !== "navigate") this.#earlier = recall(key());
    let path = location.pathname;
    addEventListener("popstate", ({ isTrusted }) => {
      this.#earlier = isTrusted ? recall(key()) : null;
      if (isTrusted && location.pathname === path) this.arrive();
    });
    const note = () => {
      path = location.pathname;
      if (!this.#holding) remember(key(), scroller()?.scrollTop ?? 0);
    };
    addEventListener("scroll", note, { capture: true, passive: true });
    for (const type of ["wheel", "pointerdown", "keydown"]) {
      addEventListener(type, () => this.#letGo(), { capture: true, passive: true });
    }
  }

  /** Call when a page is shown. It holds the place while the page fills in above it. */
  arrive() {
    const [earlier, anchor, until] = [
      this.#earlier,
      location.hash.slice(1),
      Date.now() + FILLING_IN_MS,
    ];
    this.#earlier = null;
    this.#letGo();
    if (earlier === null && !anchor) return this.scroller()?.scrollTo(0, 0);
    const hold = () => {
      if (earlier === null) document.getElementById(anchor)?.scrollIntoView();
      else this.scroller()?.scrollTo(0, earlier);
      if (Date.now() > until) this.#letGo();
    };
    this.#holding = setInterval(hold, 100);
    hold();
  }

  #letGo() {
    clearInterval(this.#holding);
    this.#holding = 0;
  }
}
