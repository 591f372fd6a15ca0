/** Search and the contents, in a bar that stays at the top. See pages/course/aids/widgets.py. */

/** @import {Widget} from "../../../ui/static/widgets.js" */
import { h } from "../../../ui/static/dom.js";
import { contents } from "./contents.js";
import { searchButton } from "./search.js";
import { showStop } from "./short-path.js";
import { showSoughtStep } from "./sought-step.js";

/** @param {Widget} widget */
export default function ({ element, data: { address, headings, stop }, signal }) {
  const bar = h("div", { className: "ui aids-bar" });
  if (headings.length) bar.append(...contents(address, headings, signal));
  bar.append(searchButton(signal));
  element.append(bar);
  showStop(stop);
  showSoughtStep(signal);
}
