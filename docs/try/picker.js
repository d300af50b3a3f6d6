// The table with a rack of tiles beneath it: choose a tile, and then an end.

import * as draw from "./drawing.js";
import { bringIntoView, html, svg } from "./elements.js";
import { press } from "./presses.js";

// Fixed for the visit, so that turning a phone does not rearrange the tiles.
export const narrow = matchMedia("(max-width: 40em)").matches;

export function picker(root, onMove) {
  const [felt, rack, offers] = [".table", ".rack", ".offers"].map((s) => root.querySelector(s));
  const [ghosts, targets] = [svg("g", {}), svg("g", {})];
  let scene, otherButtons, chosen;
  let place = 0;

  const rackButton = (face) => rack.children[scene.rack.indexOf(face)];
  const ifPlayable = (tile) => scene.rack.find((face) => face.tile === tile && face.offers.length);

  // A tile that was picked up while the page was busy stays up, and the focus keeps its place.
  function show(newScene, buttons = []) {
    const focused = [rack, offers].some(hasFocus) && document.activeElement;
    if (focused) focus(rack);
    [scene, otherButtons] = [newScene, buttons];
    felt.replaceChildren(draw.table(scene));
    felt.firstChild.append(ghosts, targets);
    rack.replaceChildren(...scene.rack.map(tileButton));
    raise(ifPlayable(chosen?.tile));
    const playable = [...rack.querySelectorAll(":enabled")];
    tabStop(playable.find((tile) => [...rack.children].indexOf(tile) >= place) ?? playable.at(-1));
    if (focused) focus(root.querySelector(`[data-name="${focused.dataset.name}"]:enabled`));
    if (document.activeElement === rack) takeFocus();
  }

  function isOffered({ name, request }) {
    if (!request) return otherButtons.some((button) => button.dataset.name === name);
    const isIt = ({ move, choice }) => move === request.move && choice === request.choice;
    return scene.rack.some((face) => face.offers.some(isIt));
  }

  // The tiles are one stop for Tab, and the arrow keys move among them.
  function tabStop(button) {
    for (const other of rack.children) other.tabIndex = other === button ? 0 : -1;
    if (button) place = [...rack.children].indexOf(button);
  }

  const takeFocus = () => focus(rack.querySelector("[tabindex='0']") ?? otherButtons[0] ?? rack);

  for (const box of [rack, offers]) {
    box.addEventListener("keydown", (event) => {
      if (event.key === " " && event.target === rack) event.preventDefault(); // or it would scroll
      const buttons = [...box.querySelectorAll(":enabled")];
      const at = buttons.indexOf(document.activeElement);
      const steps = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1 };
      const next = { ...steps, Home: 0, End: -1 }[event.key];
      if (next === undefined || event.altKey || !buttons.length) return;
      event.preventDefault();
      buttons.at(next % buttons.length).focus();
    });
  }

  function tileButton(face) {
    const played = scene.placements.some((place) => place.tile === face.tile);
    return html(
      "button",
      {
        class: played ? "played" : false,
        "aria-label": face.points ? `${face.tile}, can score ${face.points}` : face.tile,
        "data-name": face.tile,
        disabled: !face.offers.length,
        onclick: () => choose(face === chosen ? null : face),
        onfocus: (event) => tabStop(event.target),
      },
      draw.standingTile(face),
      face.points ? html("span", { class: "points" }, `+${face.points}`) : "",
    );
  }

  function raise(face) {
    chosen = face;
    for (const other of scene.rack) rackButton(other).setAttribute("aria-pressed", other === face);
    ghosts.replaceChildren();
    targets.replaceChildren();
    offers.replaceChildren(...(face?.offers.map(offerButton) ?? []), ...otherButtons);
  }

  function choose(face) {
    raise(face);
    if (!face) return;
    focus(offers.firstChild);
    bringIntoView(offers);
  }

  function offerButton({ move, choice, ...offer }) {
    const name = offer.target ? `${chosen.tile} ${offer.place.toLowerCase()}` : offer.place;
    const onclick = () => onMove({ name, request: { move, choice } });
    const attributes = { "data-name": `${move} ${choice}`, onclick };
    const label = [offer.place, " ", html("small", {}, offer.effect)];
    if (!offer.target) return html("button", attributes, ...label);
    const preview = () => ghosts.replaceChildren(draw.ghost(offer));
    const handlers = { ...attributes, onpointerenter: preview, onfocus: preview };
    targets.append(Object.assign(draw.target(offer), { onclick, onpointerenter: preview }));
    return html("button", handlers, html("b", {}, offer.letter), " ", ...label);
  }

  // A grey tile's click comes to the rack. It may fit once the earlier presses have been taken.
  rack.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    if (target !== rack) return;
    const isUnder = (box) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
    const button = [...rack.children].find((tile) => isUnder(tile.getBoundingClientRect()));
    if (!button) return;
    const { name } = button.dataset;
    press(name, () => ifPlayable(name), () => choose(ifPlayable(name)));
  });

  // Any other press puts the tile down at once, so that its ends cannot be pressed again.
  root.addEventListener("click", ({ target }) => {
    if (!chosen || rack.contains(target) || !target.closest("button, .target")) return;
    if (hasFocus(offers)) focus(rack);
    raise(null);
  });

  root.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !chosen) return;
    focus(rackButton(chosen));
    choose(null);
  });

  function suggest(move) {
    const isMove = (offer) => offer.move === move;
    const face = scene.rack.find((face) => face.offers.some(isMove));
    choose(face);
    // A draw or a pass has no tile, and its button is then the only one.
    offers.children[face ? face.offers.findIndex(isMove) : 0].focus();
  }

  return { show, suggest, takeFocus, isOffered, hasChosen: () => Boolean(chosen) };
}

const hasFocus = (box) => box.contains(document.activeElement);
const focus = (element) => element?.focus({ preventScroll: true });
