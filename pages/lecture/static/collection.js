/** The list that "Add to my lecture" builds: put in order here, and downloaded as a file. */

import { collected, keepCollected, KEY, lectureFile } from "../../ui/static/demo/collected.js";
import { button, download, h, pageUrl } from "../../ui/static/dom.js";

/** @param {string} name @param {string} text */
export function downloadYaml(name, text) {
  download(name, `data:text/yaml;charset=utf-8,${encodeURIComponent(text)}`);
}

/** @param {AbortSignal} signal */
export function collectionList(signal) {
  const list = h("ol");
  const save = button("Download as a lecture file", () =>
    downloadYaml("my-lecture.yaml", lectureFile(collected())),
  );
  const advice = "Add your questions and notes in a text editor, then load the file here.";
  const section = h("section", { className: "collection" }, h("h2", {}, "My lecture"), list);
  section.append(h("div", { className: "row" }, save, h("small", {}, advice)));

  /** @param {number} from @param {number | null} to null removes it */
  function move(from, to) {
    const scenes = collected();
    const moved = scenes.splice(from, 1);
    if (to !== null) scenes.splice(to, 0, ...moved);
    keepCollected(scenes);
    show();
    // The pressed button has been replaced.
    const buttons = list.children[to ?? Math.max(from - 1, 0)]?.querySelectorAll("button");
    buttons?.[to ? 0 : 1].focus();
  }

  function show() {
    const items = collected().map(({ title, link }, k) => {
      const up = button("Move up", () => move(k, k - 1));
      const remove = button("Remove", () => move(k, null));
      [up.ariaLabel, remove.ariaLabel] = [`Move up scene ${k + 1}`, `Remove scene ${k + 1}`];
      up.disabled = k === 0;
      const name = h("a", { href: pageUrl(link).href }, title);
      return h("li", {}, h("div", { className: "row" }, name, up, remove));
    });
    list.replaceChildren(...items);
    section.hidden = !items.length;
  }

  addEventListener("storage", ({ key }) => key === KEY && show(), { signal });
  show();
  return section;
}
