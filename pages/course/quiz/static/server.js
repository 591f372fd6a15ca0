/** Asking the server, through the Streamlit component. See pages/ui/quiz/requests.py. */

/** @import {Component} from "../../../ui/static/dom.js" */
import { h, loadStyle, mountOnce } from "../../../ui/static/dom.js";
import { stamp } from "./records.js";

await loadStyle("course/quiz/static/quiz.css");

const LONGEST_PATIENCE = 16_000;

export class Server {
  /** Says so while the server is silent. */
  notice = h("p", { className: "notice waiting", role: "status" });
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {(reply: {id: string, value?: unknown, error?: string}) => void} */
  #receive = () => {};

  /** @param {Component} component @param {AbortSignal} life */
  constructor(component, life) {
    this.component = component;
    this.life = life;
  }

  /** @param {Component} component */
  update(component) {
    this.component = component;
    if (component.data.reply) this.#receive(JSON.parse(component.data.reply));
  }

  /**
   * One request at a time, sent again until it is answered, so that it outlasts a restart.
   * @param {{ask: string} & Record<string, unknown>} request
   * @param {number} patience milliseconds before the first repeat
   * @returns {Promise<any>} rejected with a message for the student if the server refuses
   */
  ask(request, patience = 4000) {
    const reply = this.#queue.then(() => this.#exchange({ ...request, id: stamp().id }, patience));
    this.#queue = reply.catch(() => {});
    return reply;
  }

  /** @param {{id: string}} request @param {number} patience */
  #exchange(request, patience) {
    return new Promise((resolve, reject) => {
      let timer = 0;
      const send = (/** @type {number} */ wait) => {
        if (this.life.aborted) return;
        this.component.setTriggerValue("request", request);
        timer = setTimeout(() => {
          this.notice.textContent = "Waiting for the server. Nothing you have entered is lost.";
          send(Math.max(patience, Math.min(1.5 * wait, LONGEST_PATIENCE)));
        }, wait);
      };
      this.#receive = ({ id, value, error }) => {
        if (id !== request.id) return;
        clearTimeout(timer);
        this.notice.textContent = "";
        if (error) reject(new Error(error));
        else resolve(value);
      };
      send(patience);
    });
  }
}

/**
 * A component's default export, from a function that builds its contents.
 * @param {(opening: any, server: Server) => Node[]} build
 */
export function mountWithServer(build) {
  return mountOnce((component) => {
    const life = new AbortController();
    const server = new Server(component, life.signal);
    const contents = build(JSON.parse(component.data.opening), server);
    const root = h("div", { className: "ui quiz" }, ...contents, server.notice);
    component.parentElement.append(root);
    return {
      update: (latest) => server.update(latest),
      destroy() {
        life.abort();
        root.remove();
      },
    };
  });
}
