// The page's address, which holds the layout and which of the two tabs is open.

let written;

export const readAddress = (name) => new URLSearchParams(location.search).get(name) ?? "";

export function writeAddress(values) {
  const query = new URLSearchParams(location.search);
  for (const [name, value] of Object.entries(values)) {
    if (value) query.set(name, value);
    else query.delete(name);
  }
  const address = new URL(location);
  address.search = String(query).replaceAll("%40", "@");
  history.replaceState(null, "", address);
  written = { ...written, ...values };
}

// Back from a link within the page leaves the table as it is, but brings an old address.
addEventListener("popstate", () => written && writeAddress(written));
