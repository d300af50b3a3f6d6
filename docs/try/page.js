// Starts the "Try it" page: loads fiveup, and then opens one of the two tabs.

import { readAddress, writeAddress } from "./address.js";
import { startCounting } from "./count.js";
import { bringIntoView, part, showProgress } from "./elements.js";
import { ask } from "./library.js";
import { startPlaying } from "./play.js";
import { inTurn } from "./presses.js";
import { goToTable } from "./scrolling.js";

const TABS = ["count", "play"];

function openTab(open) {
  for (const tab of TABS) {
    part(tab).hidden = tab !== open;
    part(`${tab}-tab`).setAttribute("aria-pressed", tab === open);
  }
  writeAddress({ tab: open === TABS[0] ? "" : open });
}

function showLoading(progress) {
  const [text, bar] = part("loading").children;
  if (text.textContent !== progress.text) text.textContent = progress.text;
  showProgress(bar, progress);
}

// The manual's own shortcuts for the next and the last page would leave a game at a slip.
function guardKey(event) {
  if (["n", "p", ".", ","].includes(event.key)) event.stopPropagation();
}

export async function start(onProgress) {
  document.addEventListener("keydown", guardKey);
  const lobby = await ask("lobby", {}, (progress) => {
    onProgress();
    showLoading(progress);
  });
  await startCounting(lobby.games);
  await startPlaying(lobby);
  for (const tab of TABS) part(`${tab}-tab`).onclick = () => inTurn(() => openTab(tab));
  openTab(TABS.find((tab) => tab === readAddress("tab")) ?? TABS[0]);
  part("tabs").hidden = false;
  part("loading").hidden = true;
  if (!location.hash) goToTable(); // which does nothing unless a game is showing
  bringIntoView(...document.querySelectorAll("#try .error:not(:empty)"));
}
