// The tab that counts a layout.

import { readAddress, writeAddress } from "./address.js";
import { bringIntoView, enable, fillList, fillSelect, part, showError } from "./elements.js";
import { ask } from "./library.js";
import { narrow, picker } from "./picker.js";

const form = part("count-form");
const fields = form.elements;
const table = picker(part("count"), (move) => change({ ...shown.address, ...move }));
const undoable = [];
let shown;

const counted = (address) => ask("count", { ...address, narrow });
const present = () => ({ answer: shown, text: fields.layout.value });

function show(answer, text) {
  shown = answer;
  table.show(shown.scene);
  fields.game.value = shown.address.game;
  fields.layout.value = text;
  showError(part("count-error"), "");
  part("headline").textContent = shown.headline;
  fillList(part("ends"), shown.ends);
  fillList(part("scoring"), shown.scoring);
  for (const name of ["take-back", "clear"]) enable(part(name), shown.earlier);
  enable(part("count-undo"), undoable.length);
}

// A change made on the table leaves alone any text that has been typed but not counted.
async function change(request) {
  const answer = await counted(request);
  const isTyping = fields.layout.value !== shown.address.layout;
  undoable.push(present());
  show(answer, isTyping ? fields.layout.value : answer.address.layout);
  writeAddress(shown.address);
}

async function read(address) {
  const { game } = address;
  try {
    const answer = await counted(address);
    if (shown) undoable.push({ answer: shown, text: shown.address.layout });
    show(answer, fields.layout.value);
    writeAddress(shown.address);
    bringIntoView(part("headline"));
  } catch (error) {
    // Another game's layout would mislead, so the table is cleared. The text stays.
    if (game !== shown?.address.game) {
      const empty = await counted({ game, layout: "" });
      if (shown) undoable.push(present());
      show(empty, fields.layout.value);
      writeAddress(address);
    }
    const name = fields.game.selectedOptions[0].text;
    const why = `That cannot be counted in ${name}: ${error.message}.`;
    showError(part("count-error"), why, fields.layout);
  }
}

export async function startCounting(games) {
  fillSelect(fields.game, games);
  const [game, layout, added, flipped] = ["game", "layout", "added", "flipped"].map(readAddress);
  const isKnown = Object.hasOwn(games, game);
  fields.layout.value = layout;
  await read({ game: isKnown ? game : fields.game.value, layout, added, flipped });
  if (game && !isKnown) {
    showError(part("count-error"), `There is no game called “${game}”; choose one.`, fields.game);
  }
}

form.onsubmit = (event) => {
  event.preventDefault();
  const [game, layout] = [fields.game.value, fields.layout.value];
  const added = layout === shown.address.layout ? shown.address.added : "";
  read({ ...shown.address, game, layout, added });
};
fields.game.onchange = () => form.requestSubmit();
fields.layout.onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  form.requestSubmit();
};
part("take-back").onclick = () => change(shown.earlier);
part("clear").onclick = () => change({ game: shown.address.game, layout: "" });
part("count-undo").onclick = () => {
  const { answer, text } = undoable.pop();
  show(answer, text);
  writeAddress(shown.address);
};
