// The tab that counts a layout. Its state is the address: a game, and a layout as text.

import { readAddress, writeAddress } from "./address.js";
import { bringIntoView, enable, fillList, fillSelect, part, say, showError } from "./elements.js";
import { ask, inTurn } from "./library.js";
import { narrow, picker } from "./picker.js";
import { read, write } from "./storage.js";

const form = part("count-form");
const { game: menu, layout: box } = form.elements;
const table = picker(part("count"), (move) => {
  const offeredBy = shown; // A second press, made before the first is shown, is not a move.
  attempt(() => shown === offeredBy && change(move));
});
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
  menu.value = shown.address.game;
  showError(part("count-error"), "");
  say(part("headline"), shown.headline);
  fillList(part("ends"), shown.ends);
  fillList(part("scoring"), shown.scoring);
  for (const name of ["take-back", "clear"]) enable(part(name), shown.scene.placements.length > 0);
  enable(part("count-undo"), undoable.length > 0);
  writeAddress({ ...shown.address, added: "" });
}

function noteTyping() {
  say(part("uncounted"), box.value === shown.address.layout ? "" : "This is not counted yet.");
  write("sessionStorage", typingKey(), isTyping() ? box.value : null);
}

async function change(request) {
  const answer = await counted(request).catch(({ message }) => {
    throw Error(`That cannot be counted in ${names[request.game ?? menu.value]}: ${message}.`);
  });
  // The tile would be missing from that text, and so would go when the text was counted.
  if (request.move && isTyping()) throw Error("Count the text first, or empty the box.");
  if (shown && JSON.stringify(answer) !== JSON.stringify(shown)) undoable.push(shown);
  show(answer);
}

async function countText(game) {
  const flipped = box.value.startsWith(shown.address.layout) ? shown.address.flipped : "";
  await change({ game, layout: box.value, flipped });
  bringIntoView(part("headline"), part("count").querySelector(".table"));
}

function refuse({ message }) {
  menu.value = shown.address.game;
  showError(part("count-error"), message, isTyping() ? box : menu);
}

const attempt = (step) => inTurn(step).catch(refuse).finally(noteTyping);

export async function startCounting(games) {
  fillSelect(menu, (names = games));
  const [asked, text, added, flipped] = ["game", "layout", "added", "flipped"].map(readAddress);
  const game = Object.hasOwn(games, asked) ? asked : menu.value;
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
  attempt(() => countText(shown.address.game));
};
menu.onchange = ({ target: { value: game } }) =>
  attempt(() => (isTyping() ? countText(game).catch(() => change({ game })) : change({ game })));
box.oninput = noteTyping;
box.onkeydown = (event) => {
  if (event.key === "Enter" && !event.shiftKey) form.onsubmit(event);
};
part("take-back").onclick = () => attempt(() => change({ take_back: true }));
part("clear").onclick = () => attempt(() => change({ layout: "" }));
part("count-undo").onclick = () => attempt(() => undoable.length && show(undoable.pop()));
