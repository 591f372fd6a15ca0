/** Keeps a lesson's demo in step with the address bar, the tab's memory and links to its scenes. */

/** @import {Card} from "./card.js" */
/** @import {State} from "./types.js" */
import { HOME } from "../dom.js";
import { isOwnQuery, recall, remember, setQuery } from "../memory.js";

// With 300 points in each, a longer history would fill the tab's storage.
const UNDO_KEPT = 20;

/** @param {{pathname: string}} url @param {string} address a page's */
const isAt = (url, address) =>
  url.pathname.replace(/\/$/, "") === (HOME.pathname + address).replace(/\/$/, "");

/** @param {Card} card @param {string} link @returns {Promise<State | undefined>} */
async function stateOf({ session, notice, signal }, link) {
  try {
    return await session.channel.ask("link", { demo: session.demo.name, link }, signal);
  } catch (refusal) {
    notice.textContent = /** @type {Error} */ (refusal).message;
    return undefined;
  }
}

/**
 * Starts on the scene of a link that was followed, or else on the newest that this tab has had.
 * An old entry in the history holds an older scene, so Back must not read it as a link.
 * @param {Card} card
 */
export async function startFromAddress(card) {
  const { session, signal } = card;
  const { name, address } = session.demo;
  const link = new URLSearchParams(location.search).get(name);
  // Frames share their tab's memory, and each must show its own scene.
  const framed = document.body.classList.contains("embedded");
  const [kept, history = []] = framed
    ? []
    : [name, `undo ${name}`].map((key) => recall(key) ?? undefined);
  const known = kept || history.length > 0;
  const followed = link !== null && !(known && isOwnQuery(name));
  const linked = followed ? await stateOf(card, link) : undefined;
  if (signal.aborted) return;

  const edited = () => session.link !== session.opening.link;
  function writeAddress() {
    if (session.atRest && isAt(location, address))
      setQuery({ [name]: edited() ? (session.link ?? null) : null });
  }
  session.on("rest", () => {
    if (framed) return;
    remember(name, edited() ? session.state : null);
    remember(`undo ${name}`, session.history.slice(-UNDO_KEPT));
    writeAddress();
  });
  addEventListener("popstate", writeAddress, { signal });
  const replacesWork = linked && kept && JSON.stringify(linked) !== JSON.stringify(kept);
  // Python can be slow to start, and a slider that was moved meanwhile stays moved.
  const moved = Object.entries(session.state).filter(([f, v]) => v !== session.opening.state[f]);
  const first = moved.length
    ? { ...(linked ?? kept ?? session.state), ...Object.fromEntries(moved) }
    : (linked ?? kept);
  session.start(first, replacesWork ? [...history, kept] : history);
}

/** A link on this page to a scene of this demo loads it in place. @param {Card} card */
export function catchSceneLinks(card) {
  const { session, element, signal } = card;
  const { name, address } = session.demo;
  /** @param {MouseEvent} event */
  async function follow(event) {
    const href = /** @type {Element} */ (event.target).closest("a")?.getAttribute("href");
    if (!href?.includes("?") || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const target = new URL(href, HOME);
    const link = target.searchParams.get(name);
    if (!link || target.origin !== location.origin || !isAt(target, address)) return;
    event.preventDefault();
    event.stopPropagation();
    element.closest("details")?.setAttribute("open", "");
    // After a jump that takes the link off the screen, Back returns to it.
    const { top, bottom } = element.getBoundingClientRect();
    if (bottom < 0 || top > innerHeight) location.hash = name;
    element.tabIndex = -1;
    element.focus({ preventScroll: true });
    element.scrollIntoView({ block: "nearest" });
    const state = await stateOf(card, link);
    if (state) session.load(state);
  }
  // Capturing comes before the site's own handling of links.
  document.addEventListener("click", follow, { signal, capture: true });
}
