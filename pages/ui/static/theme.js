/** Light or dark. The colours are in the stylesheet, but figures must be told to redraw. */

const announce = () => dispatchEvent(new Event("svm-theme"));

/** @param {string} theme "light" or "dark" */
export function setTheme(theme) {
  if (document.documentElement.dataset.theme === theme) return;
  document.documentElement.dataset.theme = theme;
  announce();
}

export function followSystemTheme() {
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", announce);
}
