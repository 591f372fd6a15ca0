/** What every page needs: the theme's colours and links that stay in the tab. */

import { HOME } from "../../ui/static/dom.js";
import { mountOnce } from "./component.js";

/** Our names for the theme's colours, which Streamlit defines only inside components. */
const COLOURS = {
  positive: "blue-color",
  negative: "orange-color",
  ink: "text-color",
  muted: "gray-color",
  paper: "background-color",
  panel: "secondary-background-color",
  rule: "border-color",
  accent: "violet-color",
  good: "green-color",
  bad: "red-color",
};

/** @param {HTMLElement} themed */
function publishColours(themed) {
  const theme = getComputedStyle(themed);
  for (const [ours, theirs] of Object.entries(COLOURS)) {
    document.documentElement.style.setProperty(
      `--${ours}`,
      theme.getPropertyValue(`--st-${theirs}`),
    );
  }
  dispatchEvent(new Event("svm-theme"));
}

/** Keeps the anchor in view while the page fills in above it, until the reader takes over. */
function seekAnchor() {
  const id = location.hash.slice(1);
  if (!id) return;
  const timer = setInterval(() => document.getElementById(id)?.scrollIntoView(), 100);
  const stop = () => clearInterval(timer);
  setTimeout(stop, 4000);
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(type, stop, { once: true, capture: true });
  }
}

/** Streamlit would open a link such as `margin#width` in a new tab, or reload the app. */
function follow(/** @type {MouseEvent} */ event, /** @type {string[]} */ addresses) {
  const href = /** @type {Element} */ (event.target).closest("a")?.getAttribute("href");
  if (!href || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const [, address, query] = /** @type {string[]} */ (href.match(/^([^?#]*)(\?)?/));
  if (!address || !addresses.includes(address)) return;
  event.preventDefault();
  const target = new URL(href, HOME);
  // A scene in the query is read when its page is first built.
  if (query) return location.assign(target);
  const samePage = target.pathname === location.pathname;
  if (samePage) target.search = location.search;
  history.pushState(null, "", target);
  if (!samePage) {
    dispatchEvent(new PopStateEvent("popstate"));
    document.querySelector('[data-testid="stMain"]')?.scrollTo(0, 0);
  }
  seekAnchor();
}

export default mountOnce(({ data }) => {
  const mounted = new AbortController();
  document.addEventListener("click", (event) => follow(event, data.addresses), {
    signal: mounted.signal,
  });
  seekAnchor();
  return {
    update: ({ parentElement }) => publishColours(parentElement),
    destroy: () => mounted.abort(),
  };
});
