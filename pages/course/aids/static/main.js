/** Starts the aids to reading on a page. Its element is the last thing in the lesson. */

/** @import {Widget} from "../../../ui/static/widgets.js" */
import { explainLesson } from "./lesson-terms.js";

/** @param {Widget} widget */
export default function ({ element }) {
  for (const lesson of document.querySelectorAll(".lesson")) {
    explainLesson(/** @type {HTMLElement} */ (lesson));
  }
}
