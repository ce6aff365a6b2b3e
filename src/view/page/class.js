// Keeps "Hide all names" from one visit to the next. It stands in the index ahead of the table, and is no
// module, so that it has run before any name is drawn.

{
  const KEY = "marble-escape/hide-names";
  const HIDDEN = JSON.stringify({ version: 1, value: true });
  const box = /** @type {HTMLInputElement} */ (document.querySelector(".hide-names"));
  box.checked = localStorage.getItem(KEY) === HIDDEN;
  box.addEventListener("change", () =>
    box.checked ? localStorage.setItem(KEY, HIDDEN) : localStorage.removeItem(KEY),
  );
}
