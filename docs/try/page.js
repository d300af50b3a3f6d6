// Starts the "Try it" page: loads fiveup, and then opens one of the two tabs.

import { readAddress, writeAddress } from "./address.js";
import { startCounting } from "./count.js";
import { part, showProgress } from "./elements.js";
import { ask } from "./library.js";
import { startPlaying } from "./play.js";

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

// The second click of a double-click would press whichever button has taken the first's place.
function guardClick(event) {
  const control = event.target.closest("button, .target");
  const isSlip = event.detail > 1 && !control?.hasAttribute("data-repeats");
  if (!control || (!isSlip && control.getAttribute("aria-disabled") !== "true")) return;
  event.preventDefault();
  event.stopPropagation();
}

// The manual's own shortcuts for the next and the last page would leave a game at a slip.
function guardKey(event) {
  if (["n", "p", ".", ","].includes(event.key)) event.stopPropagation();
}

export async function start(onProgress) {
  document.getElementById("try").addEventListener("click", guardClick, { capture: true });
  document.addEventListener("keydown", guardKey);
  const lobby = await ask("lobby", {}, (progress) => {
    onProgress();
    showLoading(progress);
  });
  await startCounting(lobby.games);
  await startPlaying(lobby);
  for (const tab of TABS) part(`${tab}-tab`).onclick = () => openTab(tab);
  openTab(TABS.find((tab) => tab === readAddress("tab")) ?? TABS[0]);
  part("tabs").hidden = false;
}
