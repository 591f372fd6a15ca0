/** Downloading, restoring and clearing progress. The file never goes near the server. */

import { button, h } from "../../ui/static/dom.js";
import { downloadProgress } from "../../course/quiz/static/notices.js";
import { alertLine, confirmed, counted, row } from "../../course/quiz/static/parts.js";
import { readFile } from "../../ui/static/progress/records.js";
import { store } from "../../ui/static/progress/store.js";

export function backupSection() {
  const [done, errors] = [h("p", { role: "status" }), alertLine()];
  const picker = h("input", { type: "file", hidden: true, accept: ".json,application/json" });
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    done.textContent = errors.textContent = "";
    try {
      const added = store.merge(await readFile(file)).filter(({ type }) => type === "attempt");
      done.textContent = added.length
        ? `Restored ${counted(added.length, "attempt")}. What was already here is kept.`
        : "That file has no attempts that are not already here.";
    } catch (error) {
      const cause = /** @type {Error} */ (error).message;
      errors.textContent = `${file.name} ${cause}. Your progress is unchanged.`;
    }
    picker.value = "";
  };
  const actions = row(
    button("Download progress", downloadProgress),
    button("Restore from a file", () => picker.click()),
    button("Clear progress", async () => {
      const question =
        `Clear ${counted(store.attempts.length, "attempt")} and every round in progress from ` +
        "this browser? Only a file that you have downloaded can bring them back.";
      if (!(await confirmed(actions, question, "Clear"))) return;
      store.remove(store.records);
      [done.textContent, errors.textContent] = ["Your progress is cleared.", ""];
    }),
    picker,
  );
  return [
    h("h2", { id: "your-progress" }, "Your progress"),
    h(
      "p",
      {},
      "It is kept in this browser and nowhere else. Download it as a backup, or to carry it to " +
        "another machine. Restoring adds to what is there.",
    ),
    actions,
    done,
    errors,
  ];
}
