// Games in the browser's storage. Each has a key of its own, so that no tab overwrites another's.

const PREFIX = "fiveup-game";
const LATEST = "fiveup-latest";
let key, lastSeen;

// A browser may refuse storage altogether, and then even `window.localStorage` throws.
function ifAllowed(use, otherwise = null) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

export const read = (area, name) => ifAllowed(() => window[area].getItem(name));

export const write = (area, name, text) =>
  ifAllowed(() => (text === null ? window[area].removeItem(name) : window[area].setItem(name, text)));

export const recall = (name) => ifAllowed(() => JSON.parse(localStorage.getItem(name)));

const gameAt = (name) => JSON.stringify(recall(name)?.game);

// Without a key, it is this tab's game, or else the one last played in any tab.
export function open(chosen) {
  const wanted = chosen ?? read("sessionStorage", LATEST);
  key = wanted ?? recall(LATEST) ?? PREFIX;
  lastSeen = gameAt(key);
  const stored = read("localStorage", key);
  if (wanted && !stored) throw Error("it was finished or deleted in another tab");
  return stored;
}

export function startAnother() {
  if (recall(key)?.isOver) write("localStorage", key, null);
  key = null;
}

// Returns whether it could. If another tab has played on in this game, the two part ways.
export const store = (stored, about, isOver) =>
  ifAllowed(() => {
    const record = { ...JSON.parse(stored), about, isOver, date: Date.now() };
    const isOwn = key && [lastSeen, JSON.stringify(record.game)].includes(gameAt(key));
    if (!isOwn) key = `${PREFIX}-${Math.random()}`;
    localStorage.setItem(key, JSON.stringify(record));
    lastSeen = gameAt(key);
    sessionStorage.setItem(LATEST, key);
    localStorage.setItem(LATEST, JSON.stringify(key));
    return true;
  }, false);

export const otherGames = () =>
  ifAllowed(() => Object.keys(localStorage), [])
    .filter((other) => other.startsWith(PREFIX) && other !== key)
    .map((other) => ({ about: "An earlier game", date: 0, ...recall(other), key: other }))
    .sort((one, another) => another.date - one.date);
