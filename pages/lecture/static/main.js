/** The lecture page: an outline with the notes, and loading an instructor's own file. */

/** @import {Lecture} from "./player.js" */
/** @import {Widget} from "../../ui/static/widgets.js" */
import { recall, remember } from "../../ui/static/memory.js";
import { button, download, h } from "../../ui/static/dom.js";
import { Player } from "./player.js";

/** @param {Player} player */
function outline(player) {
  const { title, scenes } = player.lecture;
  const minutes = scenes.reduce((sum, scene) => sum + scene.minutes, 0);
  const start = button("Start the lecture", () => player.show(0));
  start.className = "primary";
  const items = scenes.map((scene, index) => {
    const show = button("Show", () => player.show(index));
    show.ariaLabel = `Show scene ${index + 1}`;
    const length = h("small", {}, scene.minutes ? `${scene.minutes} min` : "");
    return h(
      "li",
      {},
      h("div", { className: "row" }, h("b", { innerHTML: scene.title }), length, show),
      h("p", { innerHTML: scene.question }),
      h("div", { className: "notes", innerHTML: scene.notes }),
    );
  });
  const length = `${scenes.length} ${scenes.length > 1 ? "scenes" : "scene"}`;
  return [
    h("h2", { innerHTML: title }),
    h("div", { className: "row" }, start, minutes ? `${length}, ${minutes} minutes` : length),
    h("ol", {}, ...items),
  ];
}

/** @param {Blob} file @returns {Promise<string>} */
function base64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });
}

/** @param {Widget} widget */
export default function ({ element, data: { ready, maxBytes }, channel, signal }) {
  const contents = h("div", { className: "outline" });
  const stage = h("div");
  const faults = h("div", { className: "notice", role: "alert" });
  const picker = h("input", { type: "file", accept: ".yaml,.yml", hidden: true });
  picker.ariaLabel = "Lecture file";
  const restore = button("Back to the ready lecture", () => use(null));
  const source = `data:text/yaml;charset=utf-8,${encodeURIComponent(ready.source)}`;
  const files = h(
    "div",
    { className: "row" },
    button("Load your own file", () => picker.click()),
    button("Download the ready one to edit", () => download("lecture.yaml", source)),
    restore,
    picker,
  );
  element.append(h("div", { className: "ui lecture" }, files, faults, contents), stage);
  /** @type {Player | undefined} */
  let player;
  signal.addEventListener("abort", () => player?.close());

  /** @param {Lecture | null} own */
  function use(own) {
    remember("lecture", own);
    restore.hidden = !own;
    player?.close();
    player = new Player(own ?? ready.lecture, channel);
    contents.replaceChildren(...outline(player));
    stage.replaceChildren(player.element);
    return player;
  }

  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    // One byte past the limit is enough for Python to refuse the file.
    const content = await base64(file.slice(0, maxBytes + 1));
    picker.value = "";
    const { lecture, faults: found = [] } = await channel
      .ask("lecture", { name: file.name, content }, signal)
      .catch((/** @type {Error} */ refusal) => ({ faults: [refusal.message] }));
    faults.replaceChildren(...found.map((/** @type {string} */ fault) => h("p", {}, fault)));
    if (lecture) use(lecture);
  };

  const query = new URLSearchParams(location.search);
  const [opened, index] = [use(recall("lecture")), Number(query.get("scene")) - 1];
  if (opened.lecture.scenes[index]) opened.show(index, query.get("solution") === "hidden");
}
