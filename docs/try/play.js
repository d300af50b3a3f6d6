// The tab that plays a game against bots.

import { standingTile } from "./drawing.js";
import { bringIntoView, enable, fillList, html, part, say, showPicture } from "./elements.js";
import { ask, inTurn } from "./library.js";
import { buildLobby, refuse } from "./lobby.js";
import { narrow, picker } from "./picker.js";
import { closeReview, review } from "./review.js";
import * as storage from "./storage.js";

const PAUSE_MS = 800; // The least time before a bot's move, so that the last can be read.

const table = picker(part("game"), (move) => act("move", move));
let shown;
let latestRequest = 0;

// A newer request overtakes an older one, so that Undo can interrupt a bot.
async function act(action, request = {}, pause = 0) {
  const number = ++latestRequest;
  closeReview();
  try {
    const [answer] = await Promise.all([
      ask(action, { ...request, stored: shown.stored, narrow }),
      new Promise((resolve) => setTimeout(resolve, pause)),
    ]);
    if (number === latestRequest) show(answer);
  } catch (error) {
    report(error);
  }
}

function report(error) {
  part("game-error").textContent = `That did not work: ${error.message}.`;
  bringIntoView(part("game-error"));
}

async function hint() {
  const askedAbout = shown;
  enable(part("hint"), false);
  part("prompt").textContent = "Looking for your best move…";
  const { move, advice, values } = await ask("hint", { stored: shown.stored });
  if (shown !== askedAbout) return;
  enable(part("hint"), true);
  say(part("prompt"), advice);
  fillList(part("values"), values);
  table.suggest(move);
}

function show(answer) {
  shown = answer;
  const isStored = storage.store(shown.stored, `${shown.about}: ${shown.standing}`, shown.can.review);
  part("game-error").textContent = isStored
    ? ""
    : "This browser will not store the game, so a reload ends it.";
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
  if (shown.bot_is_due) act("bot_move", {}, PAUSE_MS);
  else bringIntoView(part("game").querySelector(".offers"));
  if (shown.can.deal || shown.can.review) bringIntoView(part("seats"));
}

function mainButtons() {
  const button = (label, onclick) => html("button", { class: "main", onclick }, label);
  const buttons = shown.other_moves.map((move) => button(move, () => act("move", { move })));
  if (shown.can.deal) buttons.push(button("Deal the next hand", () => act("next_hand")));
  if (shown.can.review) {
    buttons.push(button("Review the game", () => review(shown.stored).catch(report)));
  }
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
  const others = storage.otherGames();
  part("others").hidden = !others.length;
  part("others").lastElementChild.replaceChildren(...others.map(otherGame));
}

function otherGame({ key, about, date }) {
  const when = new Date(date).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const label = html("span", {}, about, date ? ` (${when})` : "");
  const [carryOn, remove] = ["Carry on", "Delete"].map((s) => html("button", { type: "button" }, s));
  let deleted = null; // The game's text, for as long as the delete can be undone.
  carryOn.onclick = () => resume(key).then(sitDown);
  remove.onclick = () => {
    const restored = deleted;
    deleted = restored ? null : storage.read("localStorage", key);
    storage.write("localStorage", key, restored);
    carryOn.disabled = Boolean(deleted);
    remove.textContent = deleted ? "Undo the delete" : "Delete";
  };
  return html("li", { class: "buttons" }, label, carryOn, remove);
}

function enter(answer) {
  closeReview();
  latestRequest++; // A bot may still be thinking about the old game.
  showLobby(false);
  show(answer);
}

function sitDown() {
  if (part("game").hidden) return;
  part("seats").scrollIntoView();
  table.takeFocus();
}

async function resume(key) {
  try {
    const stored = storage.open(key);
    if (stored) enter(await ask("resume", { stored, narrow }));
    else showLobby(true);
  } catch (error) {
    storage.startAnother();
    showLobby(true);
    refuse(`That game cannot be resumed: ${error.message}. You can start a new one.`);
  }
}

export async function startPlaying(lobby) {
  buildLobby(lobby, async (request) => {
    const answer = await ask("start", { ...request, narrow });
    storage.startAnother();
    enter(answer);
    sitDown();
  });
  await resume();
}

part("hint").onclick = () => hint().catch(report);
part("undo").onclick = () => inTurn(() => act("undo"));
part("download").onclick = () => {
  const href = `data:application/json,${encodeURIComponent(shown.save)}`;
  html("a", { href, download: "fiveup-game.json" }).click();
};
part("new").onclick = () => {
  showLobby(true);
  part("lobby").elements.game.focus();
};
part("back").onclick = () => {
  showLobby(false);
  part("new").focus();
};
