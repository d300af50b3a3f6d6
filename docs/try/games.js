// The list of stored games, under the form for a new one.

import { enable, html, part } from "./elements.js";
import { pressButton, tell } from "./presses.js";
import * as storage from "./storage.js";

const refreshers = new Map();

// A row keeps its place when another tab changes its game, so that no press lands on another.
addEventListener("storage", ({ key, newValue }) => newValue && refreshers.get(key)?.());

// The game in hand is listed only once it is finished, and cannot be deleted from under itself.
export function listGames(currentKey, onOpen, onDelete) {
  const games = storage.games().filter(({ key, isOver }) => isOver || key !== currentKey);
  refreshers.clear();
  const rows = games.map(({ key }) => row(key, onOpen, key !== currentKey && onDelete));
  part("others").hidden = !rows.length;
  part("others").lastElementChild.replaceChildren(...rows);
}

function row(key, onOpen, onDelete) {
  const label = html("span", {});
  const button = (name, step) =>
    html("button", { type: "button", onclick: ({ target }) => pressButton(target, step) }, name);
  let putBack;

  function describe() {
    const { about, isOver, date } = storage.describe(key);
    const when = new Date(date).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    label.replaceChildren(isOver ? html("b", {}, "Finished. ") : "", about, date ? ` (${when})` : "");
    open.textContent = isOver ? "Open" : "Carry on";
  }

  function markDeleted(isDeleted) {
    enable(open, !isDeleted);
    const [gone, come] = isDeleted ? [remove, restore] : [restore, remove];
    gone.replaceWith(come);
    come.focus();
  }

  const open = button("", () => onOpen(key));
  const remove = button("Delete", () => {
    putBack = storage.remove(key);
    markDeleted(true);
    return onDelete();
  });
  const restore = button("Undo the delete", () => {
    try {
      putBack();
      markDeleted(false);
    } catch (error) {
      tell(`${storage.whyNotStored(error)}, so that game cannot come back yet. Delete another first.`);
    }
  });
  describe();
  refreshers.set(key, describe);
  return html("li", { class: "buttons" }, label, html("div", {}, open, onDelete ? remove : ""));
}
