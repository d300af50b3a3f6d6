// The list of stored games, under the form for a new one.

import { enable, html, part } from "./elements.js";
import { pressButton, tell } from "./presses.js";
import * as storage from "./storage.js";

export function listGames(currentKey, onOpen, onDelete) {
  const others = storage.games().filter(({ key }) => key !== currentKey);
  part("others").hidden = !others.length;
  part("others").lastElementChild.replaceChildren(...others.map((g) => row(g, onOpen, onDelete)));
}

function row({ key, about, isOver, date }, onOpen, onDelete) {
  const when = new Date(date).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const state = isOver ? html("b", {}, "Finished. ") : "";
  const label = html("span", {}, state, about, date ? ` (${when})` : "");
  const button = (name, step) =>
    html("button", { type: "button", onclick: ({ target }) => pressButton(target, step) }, name);
  let putBack;

  function markDeleted(isDeleted) {
    enable(open, !isDeleted);
    const [gone, come] = isDeleted ? [remove, restore] : [restore, remove];
    gone.replaceWith(come);
    come.focus();
  }

  const open = button(isOver ? "Open" : "Carry on", () => onOpen(key));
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
  return html("li", { class: "buttons" }, label, open, remove);
}
