/** Where the reader is on a page: at a link's anchor, or, after Back, where they were. */

import { recall, remember } from "./memory.js";

const FILLING_IN_MS = 4000;
const key = () => `place ${location.pathname}${location.hash}`;

export class ReadingPlace {
  /** @type {number | null} Where to return to, once the page is there. */
  #earlier = null;
  #holding = 0;
  #followingLink = false;
  #path = location.pathname;

  /** @param {() => Element | null} scroller */
  constructor(scroller) {
    this.scroller = scroller;
    history.scrollRestoration = "manual";
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    if (visit && visit.type !== "navigate") this.#earlier = recall(key());
    addEventListener(
      "click",
      ({ target }) => {
        this.#followingLink = target instanceof Element && !!target.closest("a[href]");
      },
      true,
    );
    addEventListener("popstate", () => {
      this.#earlier = this.#followingLink ? null : recall(key());
      if (location.pathname === this.#path) this.arrive();
    });
    // Scrolling that comes of leaving or arriving is not the reader's.
    const note = () => {
      const reading = !this.#holding && !this.#followingLink && location.pathname === this.#path;
      if (reading) remember(key(), scroller()?.scrollTop ?? 0);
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
    [this.#earlier, this.#path] = [null, location.pathname];
    this.#letGo();
    if (earlier === null && !anchor) return this.scroller()?.scrollTo(0, 0);
    const hold = () => {
      const target = document.getElementById(anchor);
      target?.closest("details")?.setAttribute("open", "");
      if (earlier === null) target?.scrollIntoView();
      else this.scroller()?.scrollTo(0, earlier);
      if (Date.now() > until) this.#letGo();
    };
    this.#holding = setInterval(hold, 100);
    hold();
  }

  #letGo() {
    clearInterval(this.#holding);
    this.#holding = 0;
    this.#followingLink = false;
  }
}
