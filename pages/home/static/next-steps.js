/** Where to start or continue, at the top of the home page. */

import { h, mountOnce } from "../../ui/static/dom.js";
import { anchor, row } from "../../course/quiz/static/parts.js";
import { onProgress } from "../../course/quiz/static/standing.js";

export default mountOnce(({ parentElement }) => {
  const life = new AbortController();
  const root = h("div", { className: "ui quiz" });
  onProgress(({ steps }) => {
    const links = row(...steps.map(anchor));
    links.classList.add("steps");
    root.replaceChildren(links);
  }, life.signal);
  parentElement.append(root);
  return {
    update() {},
    destroy() {
      life.abort();
      root.remove();
    },
  };
});
