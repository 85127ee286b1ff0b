// The rules of Hangman. A board reads "__e_", and `called` holds the letters tried, in order.

const BLANK = "_";

/** @param {string} text */
const tidy = (text) => text.replaceAll("İ", "i").toLowerCase().normalize("NFC");

/** @param {string} sign */
const isLetter = (sign) => /^[\p{L}\p{M}]$/u.test(sign);

/**
 * Capitals, only where that keeps one letter one letter: the German sharp s stays as it is.
 * @param {string} word
 */
const capitals = (word) =>
  [...word]
    .map((sign) => (sign.toUpperCase().toLowerCase() === sign ? sign.toUpperCase() : sign))
    .join("");

/**
 * What shows of a word, or of a later board, once these letters are called.
 * @param {string} word
 * @param {string} called
 */
function boardOf(word, called) {
  let board = "";
  for (const letter of word) board += called.includes(letter) ? letter : BLANK;
  return board;
}

/**
 * The words that fit. A called letter shows in every place, so a blank cannot hide one.
 * @param {string[]} words
 * @param {string} board
 * @param {string} called
 */
function fitting(words, board, called) {
  const pattern = new RegExp(`^${boardOf(board, called).replaceAll(BLANK, `[^${called}]`)}$`, "u");
  return words.filter((word) => pattern.test(word));
}

/**
 * @param {string} board
 * @param {string} called
 */
const missesOf = (board, called) => [...called].filter((letter) => !board.includes(letter));

/**
 * The frequency rule: the untried letter that the most words have. Ties go to the lowest.
 * @param {string[]} words
 * @param {string} called
 */
function commonest(words, called) {
  /** @type {Map<string, {count: number, last: string}>} */
  const tally = new Map();
  for (const word of words) {
    for (const letter of word) {
      const entry = tally.get(letter);
      if (!entry) tally.set(letter, { count: 1, last: word });
      else if (entry.last !== word) [entry.count, entry.last] = [entry.count + 1, word];
    }
  }
  let [best, most] = ["", 0];
  for (const [letter, { count }] of tally) {
    if (!called.includes(letter) && (count > most || (count === most && letter < best)))
      [best, most] = [letter, count];
  }
  return best;
}

/**
 * How many of the words the frequency rule wins from here.
 * @param {string[]} words
 * @param {string} called
 * @param {number} lives
 * @returns {Promise<number>}
 */
async function frequencyWins(words, called, lives) {
  if (lives === 0) return 0;
  await breathe();
  const letter = commonest(words, called);
  /** @type {Map<string, string[]>} */
  const classes = new Map();
  for (const word of words) {
    let places = "";
    for (let at = word.indexOf(letter); at >= 0; at = word.indexOf(letter, at + 1))
      places += `${at} `;
    classes.get(places)?.push(word) ?? classes.set(places, [word]);
  }
  let wins = 0;
  for (const [places, part] of classes) {
    const left = places ? lives : lives - 1;
    // Each miss rules out a word, so n words need n lives at most.
    wins += part.length <= left ? part.length : await frequencyWins(part, called + letter, left);
  }
  return wins;
}
