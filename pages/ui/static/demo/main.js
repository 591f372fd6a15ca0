/** A demo in a lesson: its card, caption and tasks, kept in step with the address bar. */

import { h, HOME, mountOnce } from "../dom.js";
import { Card } from "./card.js";
import { recall, remember, setQuery } from "../memory.js";
import { Presenter } from "./presenter.js";
import { Session } from "./session.js";
import { taskList } from "./tasks.js";

export default mountOnce(({ data, parentElement, setStateValue }) => {
  const { demo, caption, tasks, scene } = JSON.parse(data.opening);
  const life = new AbortController();
  const session = new Session(demo, scene, (text) => setStateValue("request", text), life.signal);
  const card = new Card(session, life.signal);
  const presenter = new Presenter(card, () =>
    setQuery({
      present: presenter.active ? demo.name : null,
      solution: presenter.solutionHidden ? "hidden" : null,
    }),
  );
  const notes = h("div", { className: "ui demo-notes" });
  notes.append(h("div", { className: "caption", innerHTML: caption }), taskList(tasks, card));
  const root = h("div", { id: demo.name, className: "demo-frame" }, card.element, notes);
  parentElement.append(root);

  const query = new URLSearchParams(location.search);
  // Streamlit can still hold the query of an address that the reader has left.
  const fromLink = query.has(demo.name);
  if (fromLink) card.notice.textContent = data.notice ?? "";
  session.on("rest", () => {
    const edited = session.link !== scene.link;
    remember(demo.name, edited ? session.state : null);
    const stillHere =
      location.pathname.replace(/\/$/, "") === (HOME.pathname + demo.address).replace(/\/$/, "");
    if (stillHere) setQuery({ [demo.name]: edited ? (session.link ?? null) : null });
  });
  session.start(fromLink ? data.linked : recall(demo.name));
  if (query.get("present") === demo.name)
    presenter.present(true, query.get("solution") === "hidden");

  return {
    update: ({ data: { reply } }) => reply && session.receive(JSON.parse(reply)),
    destroy() {
      life.abort();
      root.remove();
    },
  };
});
