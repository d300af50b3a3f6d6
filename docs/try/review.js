// The review of a finished game.

import { standingTile, table } from "./drawing.js";
import { fillList, html, part, showPicture, showProgress } from "./elements.js";
import { ask, stop } from "./library.js";

export async function review(stored) {
  if (!part("reviewing").hidden) return;
  const bar = part("reviewing").querySelector("progress");
  showProgress(bar, {});
  part("reviewing").hidden = false;
  part("stop").focus();
  try {
    const found = await ask("review", { stored }, (progress) => showProgress(bar, progress));
    if (found) show(found);
  } finally {
    part("reviewing").hidden = true;
  }
}

export function closeReview() {
  if (!part("reviewing").hidden) stop("review");
  part("review").hidden = true;
}

function show({ summary, chart, mistakes, decisions }) {
  part("summary").textContent = summary;
  showPicture(part("chart"), chart, "A chart of your chance of winning through the game");
  part("mistakes").replaceChildren(...mistakes.map(mistake));
  fillList(part("decisions"), decisions);
  part("review").hidden = false;
  part("review").focus();
}

function mistake({ verdict, scene }) {
  return html(
    "div",
    { class: "felt" },
    html("p", {}, verdict),
    html("div", { class: "table" }, table(scene)),
    html("div", { class: "held" }, ...scene.rack.map(standingTile)),
  );
}

part("stop").onclick = closeReview;
