// The tab that counts a layout.

import { readAddress, writeAddress } from "./address.js";
import { fillList, fillSelect, part } from "./elements.js";
import { ask } from "./library.js";
import { narrow, picker } from "./picker.js";

const form = part("count-form");
const fields = form.elements;
const table = picker(part("count"), (move) => count({ ...shown.address, ...move }));
let shown;

async function count(request) {
  try {
    show(await ask("count", { ...request, narrow }));
    writeAddress(shown.address);
  } catch (error) {
    refuse(error);
  }
}

function show(answer) {
  shown = answer;
  table.show(shown.scene);
  fields.game.value = shown.address.game;
  fields.layout.value = shown.address.layout;
  part("count-error").textContent = "";
  part("headline").textContent = shown.headline;
  fillList(part("ends"), shown.ends);
  fillList(part("scoring"), shown.scoring);
  part("take-back").disabled = part("clear").disabled = shown.earlier === null;
}

function refuse(error) {
  part("count-error").textContent = `That cannot be counted: ${error.message}.`;
}

export async function startCounting(games) {
  fillSelect(fields.game, games);
  const usualGame = fields.game.value;
  const [game, layout, flipped] = ["game", "layout", "flipped"].map(readAddress);
  try {
    show(await ask("count", { game: game || usualGame, layout, flipped, narrow }));
  } catch (error) {
    // An empty table, with the address's text left in the field to be corrected.
    const knownGame = Object.hasOwn(games, game) ? game : usualGame;
    show(await ask("count", { game: knownGame, layout: "", narrow }));
    fields.layout.value = layout;
    refuse(error);
  }
}

form.onsubmit = (event) => {
  event.preventDefault();
  count({ ...shown.address, game: fields.game.value, layout: fields.layout.value });
};
fields.game.onchange = () => form.requestSubmit();
fields.layout.onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  form.requestSubmit();
};
part("take-back").onclick = () => count({ ...shown.address, layout: shown.earlier });
part("clear").onclick = () => count({ ...shown.address, layout: "" });
