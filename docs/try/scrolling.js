// Keeps a game in view as it changes, unless the visitor has scrolled away to read.

import { bringIntoView, part } from "./elements.js";

const offers = part("game").querySelector(".offers");
let leftAt; // Where this script last left the page. Anywhere else, the visitor has scrolled it.

// For when the visitor has made a move, and so is looking at the game.
export const watch = () => (leftAt = scrollY);

export function goToTable() {
  part("seats").scrollIntoView();
  bringIntoView(offers);
  watch();
}

// Runs `redraw`, which changes the heights of things, and then shows the elements that are wanted.
export function keepingInView(redraw, wanted) {
  const isWatching = scrollY === leftAt;
  // Draw and Undo stay under the finger, or else the text that is being read stays still.
  const edge = isWatching ? () => offers.getBoundingClientRect().bottom : edgeOfText();
  const before = edge();
  redraw();
  if (isWatching || before < innerHeight) scrollBy(0, edge() - before);
  if (isWatching) bringIntoView(...wanted);
  leftAt = isWatching ? scrollY : null;
}

// The top of the log; or, if that is above the screen, of the text that follows the game.
function edgeOfText() {
  const log = () => part("log").getBoundingClientRect().top;
  return log() >= 0 ? log : () => part("play").getBoundingClientRect().bottom;
}
