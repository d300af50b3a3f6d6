// Games in the browser's storage. Each has a key of its own, so that no tab overwrites another's.

const PREFIX = "fiveup-game";
const LATEST = "fiveup-latest";
let key, lastSeen;

// A browser may refuse storage altogether.
function ifAllowed(use, otherwise = null) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

export const recall = (name) => ifAllowed(() => JSON.parse(localStorage.getItem(name)));

export const keep = (name, value) => ifAllowed(() => localStorage.setItem(name, JSON.stringify(value)));

// Without a key, it is this tab's game, or else the one last played in any tab.
export function open(chosen) {
  key = chosen ?? ifAllowed(() => sessionStorage.getItem(LATEST)) ?? recall(LATEST) ?? PREFIX;
  return (lastSeen = ifAllowed(() => localStorage.getItem(key)));
}

export function startAnother() {
  if (recall(key)?.isOver) forget(key);
  key = null;
}

// Returns whether it could. If another tab has played on in this game, the two part ways.
export const store = (stored, about, isOver) =>
  ifAllowed(() => {
    const text = JSON.stringify({ ...JSON.parse(stored), about, isOver });
    const isOwn = key && [lastSeen, text].includes(localStorage.getItem(key));
    if (!isOwn) key = `${PREFIX}-${Math.random()}`;
    localStorage.setItem(key, (lastSeen = text));
    sessionStorage.setItem(LATEST, key);
    keep(LATEST, key);
    return true;
  }, false);

export const otherGames = () =>
  ifAllowed(() => Object.keys(localStorage), [])
    .filter((other) => other.startsWith(PREFIX) && other !== key)
    .map((other) => ({ key: other, about: recall(other)?.about ?? "An earlier game" }));

export const forget = (other) => ifAllowed(() => localStorage.removeItem(other));
