// Games in the browser's storage.
//
// A game keeps one key for life, in every tab, and only `remove` takes it away. A tab holds a
// slot: the key, and the game that it last saw there.

const PREFIX = "fiveup-game";
const LATEST = "fiveup-latest";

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

const gameAt = (key) => JSON.stringify(recall(key)?.game);

export const newSlot = () => ({ key: `${PREFIX}-${Math.random()}` });

// Returns a game's slot, and its text, which is null if it has been deleted.
export const open = (key) => [{ key, seen: gameAt(key) }, read("localStorage", key)];

// This tab's game, or else the one last played in any tab, or null.
export function lastPlayed() {
  const inThisTab = read("sessionStorage", LATEST);
  if (inThisTab !== null) return inThisTab;
  const inAnyTab = recall(LATEST) ?? PREFIX;
  return read("localStorage", inAnyTab) ? inAnyTab : null;
}

export const hasMovedOn = ({ key, seen }) => ![undefined, seen].includes(gameAt(key));

export const isDeleted = ({ key, seen }) => Boolean(seen) && !gameAt(key);

// Throws if the browser will not have it. Check `hasMovedOn` first, or another tab's moves go.
export function store(slot, { stored, about, isOver }) {
  const record = { ...JSON.parse(stored), about, isOver };
  const old = recall(slot.key);
  if (JSON.stringify({ ...record, date: old?.date }) !== JSON.stringify(old)) {
    localStorage.setItem(slot.key, JSON.stringify({ ...record, date: Date.now() }));
  }
  slot.seen = gameAt(slot.key);
  write("sessionStorage", LATEST, slot.key);
  write("localStorage", LATEST, JSON.stringify(slot.key));
}

// A finished game that was undone, and then ended in the same way, is one game and not two.
export function merged(slot, stored) {
  const game = JSON.stringify(JSON.parse(stored).game);
  const same = games().find(({ key }) => key !== slot.key && gameAt(key) === game);
  if (!same) return slot;
  remove(slot.key);
  return open(same.key)[0];
}

// Returns a function that puts the game back, unless a tab has stored it again since.
export function remove(key) {
  const text = read("localStorage", key);
  write("localStorage", key, null);
  return () => {
    if (text !== null && !localStorage.getItem(key)) localStorage.setItem(key, text);
  };
}

export const whyNotStored = (error) =>
  error.name === "QuotaExceededError"
    ? "This browser's storage is full"
    : "This browser does not allow storage";

export const describe = (key) => ({ about: "An earlier game", date: 0, ...recall(key), key });

export const games = () =>
  ifAllowed(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(PREFIX))
    .map(describe)
    .sort((one, another) => another.date - one.date);
