// Goes in front of the search's worker, and makes it better at a question.
//
// The worker sees words in no order, so it cannot tell "how many points to win in block" from
// "who wins a block". This can, and puts the entry of a game that is named first.
{
  // Where each game's entry is, and the ways that a question names that game.
  // "Draw" and "block" are things that happen in any game, and "muggins" is a call.
  const notAVerb = "(?<!\\b(?:i|you|u|we|they|he|she|to|can|must|or) )";
  const named = (word) =>
    `\\b(?:in|at|of|for|play|playing|does) ${word}\\b|${notAVerb}\\b${word} (?:domino|game|rules|variant)`;
  const notAboutTheCall = "^(?!.*\\b(?:call|claim|say|shout|yell|mean))";
  const GAMES = {
    "variants/#all-fives": "\\ball fives\\b",
    "variants/#muggins": `\\bin muggins\\b|${notAboutTheCall}.*\\bmuggins\\b`,
    "variants/#sniff": "\\bsniff\\b",
    "variants/#fives-and-threes": "\\bfives and threes\\b",
    "variants/#block": named("block"),
    "variants/#draw": named("draw"),
  };
  let entry;

  // The pages' own spelling, for what a phone or a hurried thumb writes otherwise.
  const respelled = (question) =>
    question
      .replaceAll("’", "'")
      .replace(/\bcan ?not\b/gi, "can't")
      .replace(/\b(can|don|doesn|didn|isn|won)t\b/gi, "$1't")
      .replace(/\ball[ -]?(?:fives|5'?s)\b/gi, "all fives")
      .replace(/\b(?:fives|5'?s)[ -]?(?:and|&|n|\+)[ -]?(?:threes|3'?s)\b/gi, "fives and threes")
      .replace(/\bthrees and fives\b/gi, "fives and threes");

  // A question that names two games is about how they differ.
  function entryFor(question) {
    const found = Object.keys(GAMES).filter((game) => RegExp(GAMES[game], "i").test(question));
    return found.length === 1 && !/five[ -]?up/i.test(question) ? found[0] : null;
  }

  // The worker takes a word with no weight for a prefix, so "a game" would find GAME_OVER.
  const wholeWords = (question) => question.replace(/(?<!\S)[a-z']+[.,?!]*(?!\S)/gi, "$&^1");

  // The results are a list of pages, each a list of its sections. Both are best first.
  function putFirst(pages, location) {
    const section = pages.flat().find((section) => section.location === location);
    if (!section) return;
    section.score = pages[0][0].score + 1;
    for (const page of pages) page.sort((one, another) => another.score - one.score);
    pages.sort(([one], [another]) => another.score - one.score);
  }

  addEventListener("message", ({ data: message }) => {
    // The worker favours the top of a page, though an answer is nearly always in a section.
    for (const top of message.data?.docs?.filter(({ location }) => !location.includes("#")) ?? []) {
      top.boost = (top.boost ?? 1) / 2;
    }
    if (typeof message.data !== "string") return;
    const question = respelled(message.data.trim());
    entry = entryFor(question);
    // Most answers are for Five Up, whether or not they name it.
    const words = question.replace(/ in five[ -]?up\b/i, "");
    message.data = words.includes(" ") ? wholeWords(words) : words;
  });

  const post = postMessage;
  self.postMessage = (message) => {
    if (entry && message.data?.items) putFirst(message.data.items, entry);
    post(message);
  };
}
