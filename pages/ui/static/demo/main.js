/** A demo in a lesson: its card, caption and tasks, kept in step with the address bar. */

/** @import {Widget} from "../widgets.js" */
import { h, HOME } from "../dom.js";
import { recall, remember, setQuery } from "../memory.js";
import { Card } from "./card.js";
import { Presenter } from "./presenter.js";
import { Session } from "./session.js";
import { taskList } from "./tasks.js";

/** @param {Widget} widget */
export default async function ({ element, data, channel, signal }) {
  const { demo, caption, tasks, scene } = data;
  const query = new URLSearchParams(location.search);
  const link = query.get(demo.name);
  let [state, notice] = [link === null ? recall(demo.name) : undefined, ""];
  try {
    if (link !== null) state = await channel.ask("link", { demo: demo.name, link }, signal);
  } catch (refusal) {
    notice = /** @type {Error} */ (refusal).message;
  }
  if (signal.aborted) return;

  const session = new Session(demo, scene, channel, signal);
  const card = new Card(session, signal);
  card.notice.textContent = notice;
  const presenter = new Presenter(card, () =>
    setQuery({
      present: presenter.active ? demo.name : null,
      solution: presenter.solutionHidden ? "hidden" : null,
    }),
  );
  const notes = h("div", { className: "ui demo-notes" });
  notes.append(h("div", { className: "caption", innerHTML: caption }), taskList(tasks, card));
  element.append(card.element, notes);

  session.on("rest", () => {
    const edited = session.link !== scene.link;
    remember(demo.name, edited ? session.state : null);
    const stillHere =
      location.pathname.replace(/\/$/, "") === (HOME.pathname + demo.address).replace(/\/$/, "");
    if (stillHere) setQuery({ [demo.name]: edited ? (session.link ?? null) : null });
  });
  session.start(state);
  if (query.get("present") === demo.name)
    presenter.present(true, query.get("solution") === "hidden");
}
