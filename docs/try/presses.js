// What becomes of a press, whether by mouse, finger or key.
//
// Presses take effect in the order that they were made. One that is no longer possible when
// its turn comes is refused, and the page says so. A double press counts once.

import { part, say } from "./elements.js";

const DOUBLE_PRESS_MS = 500;
const FINGER_PX = 24;
const NOTE_MS = 5000;
const page = document.getElementById("try");
const steps = [];
let previous; // The last press.
let lifted;
let noteTimer;

// Runs a step now, or once the steps before it have ended.
export async function inTurn(step) {
  if (steps.push(step) > 1) return;
  page.setAttribute("aria-busy", true);
  for (; steps.length; steps.shift()) {
    try {
      await steps[0]();
    } catch (error) {
      tell(`That did not work: ${error.message}.`);
    }
    if (previous) previous.nextControl = document.activeElement;
  }
  page.setAttribute("aria-busy", false);
}

export const press = (name, isPossible, step) =>
  inTurn(() => (isPossible() ? step() : tell(`“${name}” is not possible now, so it was not done.`)));

export const isUsable = (button) =>
  button.isConnected && !button.closest("[hidden], [aria-disabled='true']");

export const pressButton = (button, step) => press(button.textContent, () => isUsable(button), step);

// Await this before redrawing: a button that is replaced while it is held down gets no click.
export const whenLifted = () => lifted;

export function tell(text) {
  say(part("note"), text);
  clearTimeout(noteTimer);
  noteTimer = setTimeout(() => say(part("note"), ""), NOTE_MS);
}

const repeats = (control) => control.hasAttribute("data-repeats");

// A second press would land on whichever button has taken the first one's place, or its focus.
function isSecondPress(event, control) {
  if (!previous) return false;
  if (repeats(control) && control.textContent === previous.name) return false;
  // A phone counts quick taps as double even when they are on different buttons.
  const moved = Math.hypot(event.clientX - previous.x, event.clientY - previous.y);
  if (event.pointerType === "touch" && moved > FINGER_PX) return false;
  if (event.detail) return event.detail > 1;
  // To pick up a tile plays nothing, so only a run of presses on Draw must stop short of it.
  if (control.closest(".rack") && !repeats(previous.control)) return false;
  const isSoon = event.timeStamp - previous.time < DOUBLE_PRESS_MS;
  return previous.keyMayDouble && isSoon && [previous.control, previous.nextControl].includes(control);
}

function onClick(event) {
  const control = event.target.closest("button, .target");
  if (!control) return;
  if (isSecondPress(event, control)) {
    event.preventDefault();
    event.stopPropagation();
    if (repeats(previous.control)) previous.time = event.timeStamp; // The run goes on.
    tell("A double press counts once.");
    return;
  }
  const { timeStamp: time, clientX: x, clientY: y } = event;
  // A key's click has no detail. By key, a tile and then its end are two presses, however quick.
  const keyMayDouble = !event.detail && !control.closest(".rack");
  previous = { control, name: control.textContent, keyMayDouble, time, x, y };
}

function hold(event, ...endings) {
  if (!event.target.closest("button, .target")) return;
  lifted = new Promise((resolve) => {
    // The click comes just after the lift, and a lift outside the window may never be heard of.
    for (const name of endings) addEventListener(name, () => setTimeout(resolve, 50), { once: true });
    setTimeout(resolve, 2000);
  });
}

function onKey(event) {
  if (event.key !== "Enter" && event.key !== " ") previous = null;
  else if (event.key === " ") hold(event, "keyup");
  // A key that is held down is one press, as a mouse button is.
  else if (event.repeat) event.preventDefault();
}

page.addEventListener("click", onClick, { capture: true });
page.addEventListener("keydown", onKey, { capture: true });
page.addEventListener("pointerdown", (event) => hold(event, "pointerup", "pointercancel"));
