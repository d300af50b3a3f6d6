// Small helpers for the document. Text always goes in as text, and never as markup.

export const part = (name) => document.getElementById(`try-${name}`);

export const html = (tag, attributes, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element[name] = value;
    else if (value !== false) element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

// A browser would break a tile's name at its hyphen.
export function say(element, text) {
  const parts = text.split(/(\d-\d)/);
  element.replaceChildren(...parts.map((s, i) => (i % 2 ? html("span", { class: "name" }, s) : s)));
  return element;
}

export function fillList(list, lines) {
  list.replaceChildren(...lines.map((line) => say(html("li", {}), line)));
}

export function fillSelect(select, labels) {
  select.replaceChildren(...Object.entries(labels).map(([key, label]) => new Option(label, key)));
}

export function showPicture(image, source, description) {
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  image.alt = description;
}

export function showProgress(bar, { done, total }) {
  if (total) bar.value = done / total;
  else bar.removeAttribute("value");
}

// A button that is `disabled` would drop the keyboard's focus, so it is only marked so.
export const enable = (button, on) => button.setAttribute("aria-disabled", !on);

// If they do not all fit, the last is the one that is seen.
export const bringIntoView = (...all) => all.forEach((e) => e.scrollIntoView({ block: "nearest" }));

export function showError(box, text, field) {
  for (const marked of document.querySelectorAll(`[aria-describedby="${box.id}"]`)) {
    marked.removeAttribute("aria-invalid");
    marked.removeAttribute("aria-describedby");
  }
  say(box, text);
  field?.setAttribute("aria-invalid", true);
  field?.setAttribute("aria-describedby", box.id);
  if (text) bringIntoView(box);
}
