// The tab that plays a game against bots.

import { standingTile } from "./drawing.js";
import { fillList, html, part, showPicture } from "./elements.js";
import { ask } from "./library.js";
import { buildLobby } from "./lobby.js";
import { narrow, picker } from "./picker.js";
import { closeReview, review } from "./review.js";

const STORAGE_KEY = "fiveup-game";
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
}

async function hint() {
  const askedAbout = shown;
  part("hint").disabled = true;
  part("prompt").textContent = "Looking for your best move…";
  const { move, advice, values } = await ask("hint", { stored: shown.stored });
  if (shown !== askedAbout) return;
  part("hint").disabled = false;
  part("prompt").textContent = advice;
  fillList(part("values"), values);
  table.suggest(move);
}

function show(answer) {
  shown = answer;
  part("game-error").textContent = "";
  store(shown.stored);
  table.show(shown.scene, mainButtons());
  part("seats").replaceChildren(...shown.seats.map(seat));
  fillList(part("facts"), shown.facts);
  fillList(part("log"), shown.log);
  fillList(part("rules"), shown.rules);
  showPicture(part("board"), shown.board, `Cribbage board: ${shown.standing}`);
  part("news").textContent = shown.news;
  part("prompt").textContent = shown.prompt;
  fillList(part("values"), []);
  part("hint").disabled = !shown.can.hint;
  part("undo").disabled = !shown.can.undo;
  if (shown.bot_is_due) act("bot_move", {}, PAUSE_MS);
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

function store(stored) {
  try {
    localStorage.setItem(STORAGE_KEY, stored);
  } catch {
    part("game-error").textContent = "This browser will not store the game, so a reload ends it.";
  }
}

function storedGame() {
  try {
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    return null;
  }
}

function showLobby(open) {
  part("lobby").hidden = !open;
  part("game").hidden = open;
  part("back").hidden = !shown;
  part("lobby-error").textContent = "";
}

export async function startPlaying(lobby) {
  buildLobby(lobby, async (request) => {
    closeReview();
    const answer = await ask("start", { ...request, narrow });
    latestRequest++; // A bot may still be thinking about the old game.
    showLobby(false);
    part("game").querySelector(".rack").focus({ preventScroll: true });
    show(answer);
    part("seats").scrollIntoView();
  });
  const stored = storedGame();
  try {
    if (stored) show(await ask("resume", { stored, narrow }));
    showLobby(!stored);
  } catch (error) {
    showLobby(true);
    part("lobby-error").textContent =
      `Your last game cannot be resumed: ${error.message}. You can start a new one.`;
  }
}

part("hint").onclick = () => hint().catch(report);
part("undo").onclick = () => act("undo");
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
