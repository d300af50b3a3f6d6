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

const counted = (request) => ask("count", { ...shown?.address, ...request, narrow });
const isTyping = () => box.value.trim() && box.value !== shown?.address.layout;
const typingKey = () => `fiveup-typing ${shown.address.layout}`;

function show(answer) {
  if (!isTyping()) box.value = answer.address.layout;
  if (shown) write("sessionStorage", typingKey(), null); // Any typing moves to the new layout.
  shown = answer;
  table.show(shown.scene);
  showError(part("count-error"), "");
  say(part("headline"), shown.headline);
  fillList(part("ends"), shown.ends);
  fillList(part("scoring"), shown.scoring);
  for (const name of ["take-back", "clear"]) enable(part(name), shown.scene.placements.length > 0);
  enable(part("count-undo"), undoable.length > 0);
  writeAddress({ ...shown.address, added: "" });
}

function noteTyping() {
  const isCounted = box.value === shown.address.layout && menu.value === shown.address.game;
  say(part("uncounted"), isCounted ? "" : "This is not counted yet.");
  write("sessionStorage", typingKey(), isTyping() ? box.value : null);
}

async function change(request) {
  const answer = await counted(request).catch(({ message }) => {
    throw Error(`That cannot be counted in ${names[request.game ?? shown.address.game]}: ${message}.`);
  });
  await whenLifted();
  // The tile would be missing from that text, and so would go when the text was counted.
  if (request.move && isTyping()) throw Error("Count the text first, or empty the box.");
  if (shown && JSON.stringify(answer) !== JSON.stringify(shown)) undoable.push(shown);
  show(answer);
}

// The game that is chosen may have refused the table as it was, and take it now.
async function changeTable(request) {
  await change(request);
  if (menu.value !== shown.address.game) await change({ game: menu.value });
}

async function countText(layout) {
  const flipped = layout.startsWith(shown.address.layout) ? shown.address.flipped : "";
  await change({ game: menu.value, layout, flipped });
  bringIntoView(part("headline"), part("count").querySelector(".table"));
}

async function undo() {
  const before = undoable.pop();
  menu.value = before.address.game;
  show(before);
}

const refuse = ({ message }) => showError(part("count-error"), message, isTyping() ? box : menu);

const attempt = (step) => () => step().catch(refuse).finally(noteTyping);

export async function startCounting(games) {
  fillSelect(menu, (names = games));
  const [asked, text, added, flipped] = ["game", "layout", "added", "flipped"].map(readAddress);
  if (Object.hasOwn(games, asked)) menu.value = asked;
  const game = menu.value;
  try {
    await change({ game, layout: text.replace(/\r\n?/g, "\n"), added, flipped });
    box.value = read("sessionStorage", typingKey()) ?? box.value;
    if (asked && asked !== game) refuse(Error(`There is no game called “${asked}”; choose one.`));
  } catch (error) {
    await change({ game });
    box.value = `${text} ${added}`.trim();
    refuse(error);
  }
  noteTyping();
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
box.oninput = noteTyping;
box.onkeydown = (event) => {
  if (event.key === "Enter" && !event.shiftKey) form.onsubmit(event);
};
const steps = {
  "take-back": () => changeTable({ take_back: true }),
  clear: () => changeTable({ layout: "" }),
  "count-undo": undo,
};
for (const [name, step] of Object.entries(steps)) {
  part(name).onclick = () => pressButton(part(name), attempt(step));
}
