// The form for a new game. Its house rules are built from fiveup's own list of options.

import { fillSelect, html, part } from "./elements.js";

const form = part("lobby");
const fields = form.elements;

export function buildLobby({ games, seatings, levels, options, usual }, onStart) {
  let house = {};

  function optionField({ name, label, choices }) {
    const onchange = () => {
      house[name] = fields[name].value;
      refresh();
    };
    const values = Object.keys(choices).map((value) => new Option(value));
    const field = values.length
      ? html("select", { name, onchange }, ...values)
      : html("input", { name, onchange, inputmode: "numeric", autocomplete: "off" });
    return html("label", {}, label, field, html("small", {}));
  }

  function refresh() {
    const values = { ...usual[fields.game.value][fields.seating.value], ...house };
    for (const { name, description, choices } of options) {
      fields[name].value = values[name];
      fields[name].nextSibling.textContent = choices[values[name]] ?? description;
    }
  }

  fillSelect(fields.game, games);
  fillSelect(fields.seating, seatings);
  fillSelect(fields.level, levels);
  part("options").replaceChildren(...options.map(optionField));
  refresh();

  fields.seating.onchange = refresh;
  fields.game.onchange = () => {
    house = {};
    refresh();
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    const { game, seating, level, player } = Object.fromEntries(new FormData(form));
    try {
      await onStart({ game, seating, level, name: player, house });
    } catch (error) {
      part("lobby-error").textContent = `That game cannot be played: ${error.message}.`;
      if (!options.some(({ name }) => name === error.field)) return;
      part("options").closest("details").open = true;
      fields[error.field].focus();
    }
  };
}
