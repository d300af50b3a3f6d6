// Draws tiles and the table. Every position comes from fiveup, in steps of its grid.

import { svg } from "./elements.js";

// Which of a half's nine spots each number fills, read like a page.
const PIPS = ["", "4", "08", "048", "0268", "02468", "012678"];

function pip(half, spot) {
  const [column, row] = [spot % 3, Math.floor(spot / 3)];
  return svg("circle", { cx: 2 * half + (column + 1) / 2, cy: (row + 1) / 2, r: 0.19 });
}

// A tile is drawn lying down, and mirrored in its diagonal if it stands.
function tile({ tile: name, x, y, width, height, halves }, kind = "") {
  const pips = halves.flatMap((number, half) => [...PIPS[number]].map((spot) => pip(half, spot)));
  const transform = `matrix(${height > width ? "0 1 1 0" : "1 0 0 1"} ${x} ${y})`;
  return svg(
    "g",
    { class: `tile ${kind}`, transform, "data-tile": name },
    svg("rect", { x: 0.04, y: 0.04, width: 3.92, height: 1.92, rx: 0.3 }),
    svg("path", { d: "M2 .3v1.4" }),
    ...pips,
  );
}

export function standingTile(face) {
  const drawn = tile({ ...face, x: 0, y: 0, width: 2, height: 4 });
  return svg("svg", { viewBox: "0 0 2 4", role: "img", "aria-label": face.tile }, drawn);
}

function disc({ x, y, width, height }, kind, text) {
  const transform = `translate(${x + width / 2} ${y + height / 2})`;
  const label = svg("text", { y: 0.35 }, text);
  return svg("g", { class: kind, transform }, svg("circle", { r: 0.8 }), label);
}

export function table({ frame, description, placements, ends }) {
  return svg(
    "svg",
    { viewBox: frame.join(" "), role: "img", "aria-label": description },
    ...placements.map((place) => tile(place, place === placements.at(-1) ? "latest" : "")),
    ...ends.map((end) => (end.adds === null ? disc(end, "open", "") : disc(end, "adds", end.adds))),
  );
}

export const target = (offer) => disc(offer.target, "target", offer.letter);

export const ghost = (offer) => (offer.landing ? tile(offer.landing, "ghost") : "");
