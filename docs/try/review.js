// The review of a finished game.

import { standingTile, table } from "./drawing.js";
import { html, part, say, showPicture, showProgress } from "./elements.js";
import { ask } from "./library.js";
import { tell } from "./presses.js";

let running = null;

// It goes on between presses, so that Stop and Undo can end it.
export function review(stored) {
  if (!running) judge(stored, (running = {})).catch((e) => tell(`The review failed: ${e.message}.`));
  part("review").focus({ preventScroll: true });
  part("review").scrollIntoView();
}

async function judge(stored, run) {
  for (const name of ["mistakes", "decisions"]) part(name).replaceChildren();
  part("summary").textContent = "Going through your moves…";
  part("chart").hidden = true;
  part("review").hidden = part("reviewing").hidden = false;
  try {
    for (let done = 0; running === run; done++) {
      const found = await ask("review", { stored, done });
      if (running !== run) return;
      if (found.summary) return finish(found);
      showProgress(part("reviewing").querySelector("progress"), { done: done + 1, ...found });
      part("mistakes").append(...found.mistakes.map(mistake));
      part("decisions").append(...found.decisions.map((line) => say(html("li", {}), line)));
    }
  } finally {
    if (running === run) stop();
  }
}

function stop() {
  running = null;
  if (document.activeElement === part("stop")) part("review").focus({ preventScroll: true });
  part("reviewing").hidden = true;
}

export function closeReview() {
  stop();
  part("review").hidden = true;
}

function finish({ summary, chart }) {
  part("summary").textContent = summary;
  showPicture(part("chart"), chart, "A chart of your chance of winning through the game");
  part("chart").hidden = false;
}

function mistake({ verdict, scene }) {
  return html(
    "div",
    { class: "felt" },
    say(html("p", {}), verdict),
    html("div", { class: "table" }, table(scene)),
    html("div", { class: "held" }, ...scene.rack.map(standingTile)),
  );
}

part("stop").onclick = () => {
  stop();
  part("summary").textContent = "Stopped. These are the moves so far.";
};
