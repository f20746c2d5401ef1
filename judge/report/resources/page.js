"use strict";

// Each list of cells is one tab stop. Arrow keys move within it, N goes to the next failure, and
// Enter or a click opens what was kept of a failed case.
document.querySelectorAll(".cells").forEach((list, number) => {
  const cells = [...list.children];
  const failed = (cell) => !cell.matches(".AC, .SKIP");
  const id = `picked-${number}`;
  let at = -1;

  function pick(index) {
    cells[at]?.removeAttribute("id");
    cells[at]?.removeAttribute("aria-selected");
    at = Math.max(0, Math.min(cells.length - 1, index));
    cells[at].id = id;
    cells[at].setAttribute("aria-selected", "true");
    list.setAttribute("aria-activedescendant", id);
    list.nextElementSibling.textContent = cells[at].title;
    cells[at].scrollIntoView({ block: "nearest" });
  }

  function open() {
    const details = document.getElementById(cells[at]?.dataset.details);
    if (!details) return;
    details.open = true;
    details.querySelector("summary").focus({ preventScroll: true });
    details.scrollIntoView({ block: "nearest" });
  }

  function columns() {
    return Math.max(1, cells.findIndex((cell) => cell.offsetTop !== cells[0].offsetTop));
  }

  function nextFailure() {
    const later = cells.findIndex((cell, index) => index > at && failed(cell));
    return later >= 0 ? later : cells.findIndex(failed);
  }

  const actions = {
    ArrowLeft: () => pick(at - 1),
    ArrowRight: () => pick(at + 1),
    ArrowUp: () => pick(at - columns()),
    ArrowDown: () => pick(at + columns()),
    Home: () => pick(0),
    End: () => pick(cells.length - 1),
    n: () => cells.some(failed) && pick(nextFailure()),
    Enter: open,
  };

  list.addEventListener("keydown", (event) => {
    const action = actions[event.key === "N" ? "n" : event.key];
    if (!action || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    action();
  });
  list.addEventListener("focus", () => {
    if (at < 0 && list.matches(":focus-visible")) pick(cells.findIndex(failed));
  });
  list.addEventListener("click", (event) => {
    if (event.target === list) return;
    pick(cells.indexOf(event.target));
    open();
  });
});
