// The tab that plays a game against bots.

import { standingTile } from "./drawing.js";
import { bringIntoView, enable, fillList, html, part, say, showPicture } from "./elements.js";
import { listGames } from "./games.js";
import { ask } from "./library.js";
import { buildLobby, refuse } from "./lobby.js";
import { narrow, picker } from "./picker.js";
import { inTurn, isUsable, press, pressButton, tell, whenLifted } from "./presses.js";
import { closeReview, review } from "./review.js";
import { goToTable, keepingInView, watch } from "./scrolling.js";
import * as storage from "./storage.js";

const PAUSE_MS = 800; // The least time before a bot's move, so that the last can be read.
const TAKE_OVER_MS = 5000; // The tab that moved plays the bots' replies, unless it is closed.

const table = picker(part("game"), (move) =>
  pressInGame(move.name, () => table.isOffered(move), () => act("move", move.request)),
);
let shown, slot;
let jumps = 0; // How often this tab has caught up with another.

// A press that was made before a jump was meant for another position.
function pressInGame(name, isPossible, step) {
  const before = jumps;
  press(name, () => jumps === before && isPossible(), step);
}

const askAbout = (stored, action, request = {}) => ask(action, { ...request, stored, narrow });
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function act(action, request) {
  const isTaken = await take(await askAbout(shown.stored, action, request), { isPressed: true });
  if (!isTaken) tell("This game has moved on in another tab, so your press was not taken.");
}

// Shows and stores the game's next state, unless another tab got there first.
async function take(answer, { isPressed = false } = {}) {
  await whenLifted();
  if (await catchUp()) return false;
  // Undo goes on in a copy of a finished game.
  if (isPressed && shown.can.review) {
    slot = storage.newSlot();
    tell("The finished game is still listed under New game.");
  }
  if (isPressed) watch();
  show(answer);
  if (isPressed || !storage.isDeleted(slot)) keep();
  moveBot(0);
  return true;
}

async function catchUp() {
  if (!slot || !storage.hasMovedOn(slot)) return false;
  const [now, stored] = storage.open(slot.key);
  const answer = await askAbout(stored, "resume");
  await whenLifted();
  slot = now;
  jumps++;
  show(answer);
  warn("");
  tell("This game has moved on in another tab.");
  moveBot(TAKE_OVER_MS);
  return true;
}

// A bot thinks between presses and not in turn with them, so that Undo can interrupt it.
async function moveBot(wait) {
  const askedAbout = shown;
  if (!shown.bot_is_due) return;
  await pause(wait);
  if (shown !== askedAbout) return;
  const thinking = askAbout(shown.stored, "bot_move");
  await Promise.allSettled([thinking, pause(PAUSE_MS)]);
  inTurn(async () => shown === askedAbout && take(await thinking));
}

function keep() {
  const about = `${shown.about}: ${shown.standing}`;
  try {
    if (shown.can.review) slot = storage.merged(slot, shown.stored);
    storage.store(slot, { stored: shown.stored, about, isOver: shown.can.review });
    warn("");
  } catch (error) {
    warn(`${storage.whyNotStored(error)}, so this game is not stored. Download it before you leave it.`);
  }
}

// For when what stopped the game from being stored may have changed.
async function tryToKeep() {
  if (await catchUp()) return;
  if (!part("unstored").hidden && !storage.isDeleted(slot)) keep();
}

function warn(text) {
  const box = part("unstored");
  box.hidden = !text;
  if (box.firstElementChild.textContent !== text) box.firstElementChild.textContent = text;
}

async function hint() {
  const [prompt, focused] = [part("prompt"), document.activeElement];
  enable(part("hint"), false);
  prompt.textContent = "Looking for your best move…";
  const { move, advice, values } = await ask("hint", { stored: shown.stored });
  await whenLifted();
  enable(part("hint"), true);
  say(prompt, advice);
  fillList(part("values"), values);
  // Whoever has gone on to a tile of their own must not find another in its place.
  if (document.activeElement !== focused || table.hasChosen()) return;
  table.suggest(move);
  bringIntoView(part("values"), prompt);
}

function show(answer) {
  const wasInReview = !part("review").hidden;
  shown = answer;
  const wanted = [];
  if (wasInReview || shown.can.deal || shown.can.review) wanted.push(part("seats"));
  if (!shown.bot_is_due) wanted.push(part("game").querySelector(".offers"));
  keepingInView(draw, wanted);
}

function draw() {
  closeReview();
  table.show(shown.scene, mainButtons());
  part("seats").replaceChildren(...shown.seats.map(seat));
  fillList(part("facts"), shown.facts);
  fillList(part("log"), shown.log);
  fillList(part("rules"), shown.rules);
  showPicture(part("board"), shown.board, `Cribbage board: ${shown.standing}`);
  say(part("news"), shown.news);
  part("prompt").textContent = shown.prompt;
  fillList(part("values"), []);
  enable(part("hint"), shown.can.hint);
  enable(part("undo"), shown.can.undo);
}

function mainButtons() {
  function button(name, step) {
    const onclick = () => pressInGame(name, () => table.isOffered({ name }), step);
    const attributes = { class: "main", "data-name": name, "data-repeats": name === "draw" };
    return html("button", { ...attributes, onclick }, name);
  }
  const buttons = shown.other_moves.map((move) => button(move, () => act("move", { move })));
  if (shown.can.deal) buttons.push(button("Deal the next hand", () => act("next_hand")));
  if (shown.can.review) buttons.push(button("Review the game", () => review(shown.stored)));
  return buttons;
}

function seat({ name, score, to_move, holds, shows }) {
  const backs = Array.from({ length: holds }, () => html("i", {}));
  const tiles = shows.length
    ? html("div", {}, ...shows.map(standingTile))
    : html("div", { role: "img", "aria-label": `Tiles held: ${holds}` }, ...backs);
  const parts = [html("span", {}, name), tiles, html("b", { title: "Score" }, score)];
  return html("li", { "aria-current": to_move && "true" }, ...parts);
}

function showLobby(open) {
  part("lobby").hidden = !open;
  part("game").hidden = open;
  part("back").hidden = !shown;
  listGames(slot?.key, resume, tryToKeep);
}

async function sitDown(newSlot, answer) {
  slot = newSlot;
  warn("");
  await take(answer);
  showLobby(false);
  goToTable();
  table.takeFocus();
}

async function resume(key) {
  const [found, stored] = storage.open(key);
  try {
    if (stored === null) throw Error("it has been deleted in another tab");
    await sitDown(found, await askAbout(stored, "resume"));
  } catch (error) {
    showLobby(true);
    refuse(`That game cannot be resumed: ${error.message}. You can start a new one.`);
  }
}

export async function startPlaying(lobby) {
  buildLobby(lobby, async (request) => {
    await sitDown(storage.newSlot(), await ask("start", { ...request, narrow }));
  });
  const key = storage.lastPlayed();
  if (key) await resume(key);
  else showLobby(true);
  addEventListener("storage", (event) => {
    if (!slot || ![slot.key, null].includes(event.key)) return;
    if (event.newValue) inTurn(tryToKeep);
    else warn("Your game has been deleted in another tab. If you play on, it is stored again.");
  });
}

function download() {
  const href = `data:application/json,${encodeURIComponent(shown.save)}`;
  html("a", { href, download: "fiveup-game.json" }).click();
}

for (const [name, step] of Object.entries({ hint, undo: () => act("undo") })) {
  const button = part(name);
  button.onclick = () => pressInGame(button.textContent, () => isUsable(button), step);
}
for (const name of ["download", "rescue"]) part(name).onclick = () => inTurn(download);
part("new").onclick = () =>
  pressButton(part("new"), () => {
    showLobby(true);
    part("lobby").elements.game.focus();
  });
part("back").onclick = () =>
  pressButton(part("back"), () => {
    showLobby(false);
    part("new").focus({ preventScroll: true });
    goToTable();
  });
