/** The home page's list of chapters and labs, each with its progress. */

/** @import {Course, Row} from "../../course/quiz/static/types.js" */
import { h } from "../../ui/static/dom.js";
import { storageNotices } from "../../course/quiz/static/notices.js";
import { alertLine } from "../../course/quiz/static/parts.js";
import { mountWithServer } from "../../course/quiz/static/server.js";
import {
  legend,
  onProgress,
  standingBar,
  trackProgress,
} from "../../course/quiz/static/standing.js";
import { store } from "../../course/quiz/static/store.js";

export default mountWithServer((/** @type {Course} */ { pages, summary }, server) => {
  /** @param {Row} page */
  function entry({ key, href, number, title, summary: about = "" }) {
    const standing = h("div", { className: "standing" });
    onProgress(({ standings }) => {
      const { first = 0, later = 0, missed = 0, problems = 0 } = standings[key] ?? {};
      const begun = first + later + missed + problems > 0;
      standing.replaceChildren(...(begun ? standingBar(standings[key]) : []));
    }, server.life);
    return h(
      "li",
      {},
      h("span", { className: "number" }, String(number ?? "·")),
      h("div", {}, h("a", { href }, title), h("p", {}, about)),
      standing,
    );
  }

  const sections = [...new Set(pages.map(({ section }) => section))].flatMap((name) => {
    const entries = pages.filter(({ section }) => section === name).map(entry);
    return [h("h2", {}, name), h("ul", { className: "contents" }, ...entries)];
  });
  const [key, errors] = [legend(), alertLine()];
  onProgress(() => (key.hidden = !store.attempts.length), server.life);
  trackProgress(server, summary, errors, server.life);
  return [storageNotices(server.life), errors, ...sections, key];
});
