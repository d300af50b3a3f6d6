// The form for a new game. Its house rules are built from fiveup's own list of options.

import { fillSelect, html, part, showError } from "./elements.js";
import { pressButton } from "./presses.js";
import { recall, write } from "./storage.js";

const form = part("lobby");
const fields = form.elements;
const CHOICES = "fiveup-lobby";

export function buildLobby({ games, seatings, levels, options, usual }, onStart) {
  const last = recall(CHOICES) ?? {};
  const preset = () => usual[fields.game.value][fields.seating.value];
  let house = { ...last.house };

  function chosen() {
    const { game, seating, level, player } = Object.fromEntries(new FormData(form));
    return { game, seating, level, name: player, house };
  }

  function optionField({ name, label, choices }) {
    const oninput = () => {
      house[name] = fields[name].value;
      if (house[name].trim() === preset()[name]) delete house[name];
      refresh();
    };
    const values = Object.keys(choices).map((value) => new Option(value));
    const field = values.length
      ? html("select", { name, oninput }, ...values)
      : html("input", { name, oninput, inputmode: "numeric", autocomplete: "off" });
    return html("div", {}, html("label", {}, label, field, html("small", {})));
  }

  function refresh() {
    const values = { ...preset(), ...house };
    for (const { name, description, choices } of options) {
      if (fields[name].value !== values[name]) fields[name].value = values[name];
      fields[name].nextSibling.textContent = choices[values[name]] ?? description;
    }
    const changed = options.filter(({ name }) => values[name] !== preset()[name]).length;
    part("changed").textContent = changed ? ` (${changed} changed)` : "";
    showError(part("lobby-error"), "");
    write("localStorage", CHOICES, JSON.stringify(chosen()));
  }

  fillSelect(fields.game, games);
  fillSelect(fields.seating, seatings);
  fillSelect(fields.level, levels);
  part("options").replaceChildren(...options.map(optionField));
  for (const [name, known] of Object.entries({ game: games, seating: seatings, level: levels })) {
    if (Object.hasOwn(known, last[name])) fields[name].value = last[name];
    fields[name].onchange = refresh;
  }
  fields.player.value = last.name ?? "";
  fields.player.oninput = refresh;
  refresh();

  part("usual").onclick = () => {
    house = {};
    refresh();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    const request = structuredClone(chosen());
    showError(part("lobby-error"), "");
    pressButton(part("start"), () =>
      onStart(request).catch((error) => refuse(`${error.message}.`, fields[error.field])),
    );
  };
}

// The reason stands beside the field at fault, or else above the form.
export function refuse(why, field) {
  const box = part("lobby-error");
  if (field) field.closest("label").parentElement.append(box);
  else form.prepend(box);
  if (field?.closest("details")) field.closest("details").open = true;
  field?.focus();
  showError(box, why, field);
}
