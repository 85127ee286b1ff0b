// A Connections game as an address: #items=8&lives=3&clues=ABCD-one-away,AB-together&word=...

/**
 * @typedef {object} State
 * @property {string} guide The guide that the player came from, if any.
 * @property {number} items How many there were before the first clue.
 * @property {number} lives What is left now.
 * @property {Clue[]} clues
 * @property {string | null} picked The tiles that the player chose, in place of our suggestion.
 * @property {string[]} words
 */

const MAX_LIVES = 8;
const SIZES = [16, 12, 8];
const CLUE = /^(\w*)-(correct|one-away|wrong|together|apart)(-earlier)?$/;

/**
 * @param {URLSearchParams} address
 * @returns {State}
 */
function readState(address) {
  refuseOthers(address, ["guide", "items", "lives", "clues", "picked", "word"]);
  const name = address.get("guide");
  const guide = name === null ? null : guideNamed(SITUATIONS, name);
  const items = readNumber(address, "items", 8, 16, guide?.start.items ?? 8);
  if (!SIZES.includes(items)) throw new PlayerError(`A board has 16, 12 or 8 words, not ${items}.`);
  const lives = readNumber(address, "lives", 0, MAX_LIVES, guide?.start.lives ?? 4);
  const clues = readList(address, "clues").map((clue) => {
    const [, letters, kind, earlier] = CLUE.exec(clue) ?? [];
    if (!kind) throw new PlayerError(`“${clue}” is neither a guess with its reply nor a hunch.`);
    const tiles = readTiles(letters, items);
    return checkClue({ items: tiles, kind: /** @type {Kind} */ (kind), earlier: Boolean(earlier) });
  });
  const [picked, words] = [address.get("picked"), address.getAll("word")];
  if (words.length && words.length !== items) {
    throw new PlayerError(`It has ${plural(words.length, "word")} for ${items} tiles.`);
  }
  // A link from a guide names only the guide, and starts in its situation.
  const start = guide && !address.has("items") ? cluesOf(guide) : [];
  return {
    guide: name ?? "",
    items,
    lives,
    clues: [...start, ...clues],
    picked: picked === null ? null : readTiles(picked.replace("none", ""), items),
    words,
  };
}

/**
 * @param {string} letters
 * @param {number} items
 */
function readTiles(letters, items) {
  const tiles = [...ITEMS.slice(0, items)].filter((item) => letters.includes(item)).join("");
  if (tiles.length !== letters.length || tiles.length > 4) {
    throw new PlayerError(
      `“${letters}” is not up to four different tiles from A to ${ITEMS[items - 1]}.`,
    );
  }
  return tiles;
}

/** @param {Clue} clue */
function checkClue(clue) {
  if (isGuess(clue) && clue.items.length !== 4) throw new PlayerError("A guess has four tiles.");
  if (clue.items.length < 2 || clue.items.length > 4)
    throw new PlayerError("A hunch has two to four tiles.");
  return clue;
}

/** @param {Clue} clue */
const writeClue = (clue) =>
  `${clue.items}-${clue.kind}${clue.earlier && isGuess(clue) ? "-earlier" : ""}`;

/** @param {State} state */
const writeState = ({ guide, items, lives, clues, picked, words }) =>
  writeAddress([
    ["guide", guide],
    ["items", items],
    ["lives", lives],
    ["clues", clues.map(writeClue).join(",")],
    ["picked", picked === "" ? "none" : (picked ?? "")],
    ...words.map((word) => /** @type {[string, string]} */ (["word", word])),
  ]);
