// The table with a rack of tiles beneath it: choose a tile, and then an end.

import * as draw from "./drawing.js";
import { bringIntoView, html, svg } from "./elements.js";

// Fixed for the visit, so that turning a phone does not rearrange the tiles.
export const narrow = matchMedia("(max-width: 40em)").matches;

export function picker(root, onMove) {
  const [felt, rack, offers] = [".table", ".rack", ".offers"].map((s) => root.querySelector(s));
  const [ghosts, targets] = [svg("g", {}), svg("g", {})];
  let scene, otherButtons, chosen;
  let place = 0;

  const rackButton = (face) => rack.children[scene.rack.indexOf(face)];

  function show(newScene, buttons = []) {
    // The focused button is about to be replaced, so the rack holds the keyboard's place.
    if ([rack, offers].some((box) => box.contains(document.activeElement))) focus(rack);
    [scene, otherButtons] = [newScene, buttons];
    felt.replaceChildren(draw.table(scene));
    felt.firstChild.append(ghosts, targets);
    rack.replaceChildren(...scene.rack.map(tileButton));
    choose(null);
    const playable = [...rack.querySelectorAll(":enabled")];
    tabStop(playable.find((tile) => [...rack.children].indexOf(tile) >= place) ?? playable.at(-1));
    if (document.activeElement === rack) takeFocus();
  }

  // The tiles are one stop for Tab, and the arrow keys move among them.
  function tabStop(button) {
    for (const other of rack.children) other.tabIndex = other === button ? 0 : -1;
    if (button) place = [...rack.children].indexOf(button);
  }

  const takeFocus = () => focus(rack.querySelector("[tabindex='0']") ?? otherButtons[0] ?? rack);

  for (const box of [rack, offers]) {
    box.addEventListener("keydown", (event) => {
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
        disabled: !face.offers.length,
        onclick: () => choose(face === chosen ? null : face),
        onfocus: (event) => tabStop(event.target),
      },
      draw.standingTile(face),
      face.points ? html("span", { class: "points" }, `+${face.points}`) : "",
    );
  }

  function choose(face) {
    chosen = face;
    for (const other of scene.rack) rackButton(other).setAttribute("aria-pressed", other === face);
    ghosts.replaceChildren();
    targets.replaceChildren();
    offers.replaceChildren(...(face?.offers.map(offerButton) ?? []), ...otherButtons);
    if (!face) return;
    focus(offers.firstChild);
    bringIntoView(offers);
  }

  function offerButton(offer) {
    const onclick = () => onMove({ move: offer.move, choice: offer.choice });
    const label = [offer.place, " ", html("small", {}, offer.effect)];
    if (!offer.target) return html("button", { onclick }, ...label);
    const preview = () => ghosts.replaceChildren(draw.ghost(offer));
    const handlers = { onclick, onpointerenter: preview, onfocus: preview };
    targets.append(Object.assign(draw.target(offer), { onclick, onpointerenter: preview }));
    return html("button", handlers, html("b", {}, offer.letter), " ", ...label);
  }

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

  return { show, suggest, takeFocus };
}

const focus = (element) => element?.focus({ preventScroll: true });
