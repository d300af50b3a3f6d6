// The tab that counts a layout. Its state is the address: a game, and a layout as text.
//
// The menu and the box are the visitor's. If what they say is refused, both stay as they are, the
// reason is shown, and the table is still the last one that was counted.

import { readAddress, writeAddress } from "./address.js";
import { bringIntoView, enable, fillList, fillSelect, part, say, showError } from "./elements.js";
import { ask } from "./library.js";
import { narrow, picker } from "./picker.js";
import { inTurn, press, pressButton, whenLifted } from "./presses.js";
import { read, write } from "./storage.js";

const form = part("count-form");
const { game: menu, layout: box } = form.elements;
const table = picker(part("count"), (move) =>
  press(move.name, () => table.isOffered(move), attempt(() => changeTable(move.request))),
);
const undoable = [];
let names, shown;
let chosen; // The game that the menu had when the last step ended.

const counted = (request) => ask("count", { ...shown?.address, ...request, narrow });
const isTyping = () => box.value.trim() && box.value !== shown?.address.layout;
const typingKey = () => `fiveup-typing ${shown.address.layout}`;
const choiceKey = () => `fiveup-choice ${shown.address.game} ${shown.address.layout}`;

function show(answer) {
  if (!isTyping()) box.value = answer.address.layout;
  // What is not counted yet moves to the new layout.
  if (shown) for (const key of [typingKey(), choiceKey()]) write("sessionStorage", key, null);
  shown = answer;
  table.show(shown.scene);
  showError(part("count-error"), "");
  say(part("headline"), shown.headline);
  fillList(part("ends"), shown.ends);
  fillList(part("scoring"), shown.scoring);
  for (const name of ["take-back", "clear"]) enable(part(name), shown.scene.placements.length > 0);
  writeAddress({ ...shown.address, added: "" });
}

// Marks what is not counted yet, and keeps it for a reload.
function noteUncounted() {
  const isOtherGame = menu.value !== shown.address.game;
  const isCounted = box.value === shown.address.layout && !isOtherGame;
  say(part("uncounted"), isCounted ? "" : "This is not counted yet.");
  write("sessionStorage", typingKey(), isTyping() ? box.value : null);
  write("sessionStorage", choiceKey(), isOtherGame ? menu.value : null);
}

function endStep() {
  chosen = menu.value;
  enable(part("count-undo"), undoable.length > 0);
  noteUncounted();
}

async function change(request) {
  const answer = await counted(request).catch(({ message }) => {
    throw Error(`That cannot be counted in ${names[request.game ?? shown.address.game]}: ${message}.`);
  });
  await whenLifted();
  // The tile would be missing from that text, and so would go when the text was counted.
  if (request.move && isTyping()) throw Error("Count the text first, or empty the box.");
  show(answer);
}

// The game that is chosen may have refused the table as it was, and take it now.
const tryChosenGame = async () => menu.value !== shown.address.game && change({ game: menu.value });

const changeTable = (request) => change(request).then(tryChosenGame);

async function countText(layout) {
  const flipped = layout.startsWith(shown.address.layout) ? shown.address.flipped : "";
  await change({ game: menu.value, layout, flipped });
  bringIntoView(part("headline"), part("count").querySelector(".table"));
}

const refuse = ({ message }) => showError(part("count-error"), message, isTyping() ? box : menu);

// One press is one step to undo, if it changes the table.
const attempt = (step) => async () => {
  const before = { shown, chosen };
  await step().catch(refuse);
  if (JSON.stringify(shown) !== JSON.stringify(before.shown)) undoable.push(before);
  endStep();
};

async function undo() {
  const before = undoable.pop();
  menu.value = before.chosen;
  show(before.shown);
  await tryChosenGame().catch(refuse);
  endStep();
}

export async function startCounting(games) {
  fillSelect(menu, (names = games));
  const [asked, text, added, flipped] = ["game", "layout", "added", "flipped"].map(readAddress);
  if (Object.hasOwn(games, asked)) menu.value = asked;
  const game = menu.value;
  try {
    await change({ game, layout: text.replace(/\r\n?/g, "\n"), added, flipped });
    box.value = read("sessionStorage", typingKey()) ?? box.value;
    menu.value = read("sessionStorage", choiceKey()) ?? game;
    if (asked && asked !== game) refuse(Error(`There is no game called “${asked}”; choose one.`));
  } catch (error) {
    await change({ game });
    box.value = `${text} ${added}`.trim();
    refuse(error);
  }
  endStep();
}

form.onsubmit = (event) => {
  event.preventDefault();
  // Text that was not edited stands for the table, which may have another tile by its turn.
  const edited = box.value === shown.address.layout ? null : box.value;
  inTurn(attempt(() => countText(edited ?? shown.address.layout)));
};
menu.onchange = () => {
  const typed = isTyping() && box.value;
  inTurn(attempt(() => (typed ? countText(typed) : change({ game: menu.value }))));
};
box.oninput = noteUncounted;
box.onkeydown = (event) => {
  if (event.key === "Enter" && !event.shiftKey) form.onsubmit(event);
};
const steps = {
  "take-back": attempt(() => changeTable({ take_back: true })),
  clear: attempt(() => changeTable({ layout: "" })),
  "count-undo": undo,
};
for (const [name, step] of Object.entries(steps)) {
  part(name).onclick = () => pressButton(part(name), step);
}
