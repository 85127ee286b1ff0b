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

/** By code point, how many words have the letter, and the last that did. Kept at zero between uses. */
const [WORDS_WITH, LAST_WITH] = [new Int32Array(0x110000), new Int32Array(0x110000)];

/**
 * The frequency rule: the untried letter that the most words have. Ties go to the lowest.
 * @param {string[]} words
 * @param {string} called
 */
function commonest(words, called) {
  const seen = [];
  for (let number = 1; number <= words.length; number++) {
    const word = words[number - 1];
    for (let at = 0; at < word.length; at++) {
      const point = /** @type {number} */ (word.codePointAt(at));
      if (point > 0xffff) at++;
      if (LAST_WITH[point] === number) continue;
      LAST_WITH[point] = number;
      if (WORDS_WITH[point]++ === 0) seen.push(point);
    }
  }
  let [best, most] = [0, 0];
  for (const point of seen) {
    const count = WORDS_WITH[point];
    WORDS_WITH[point] = LAST_WITH[point] = 0;
    const better = count > most || (count === most && point < best);
    if (better && !called.includes(String.fromCodePoint(point))) [best, most] = [point, count];
  }
  return most ? String.fromCodePoint(best) : "";
}

/**
 * The words by the places in which they have a letter. Those without it are under 0.
 * @param {string[]} words
 * @param {string} letter
 */
function byPlaces(words, letter) {
  /** @type {Map<number | string, string[]>} */
  const classes = new Map();
  for (const word of words) {
    let bits = 0;
    for (let at = word.indexOf(letter); at >= 0; at = word.indexOf(letter, at + 1)) bits |= 1 << at;
    const places = bits && word.length > 32 ? boardOf(word, letter) : bits;
    const part = classes.get(places);
    if (part) part.push(word);
    else classes.set(places, [word]);
  }
  return classes;
}

/**
 * How many of the words the frequency rule wins from here.
 * @param {string[]} candidates
 * @param {string} alreadyCalled
 * @param {number} livesLeft
 */
async function frequencyWins(candidates, alreadyCalled, livesLeft) {
  const pending = [{ words: candidates, called: alreadyCalled, lives: livesLeft }];
  let wins = 0;
  for (const { words, called, lives } of pending) {
    if (words.length > 50) await breathe();
    const letter = commonest(words, called);
    byPlaces(words, letter).forEach((part, places) => {
      const left = places ? lives : lives - 1;
      // Each miss rules out a word, so n words need n lives at most.
      if (part.length <= left) wins += part.length;
      else if (left) pending.push({ words: part, called: called + letter, lives: left });
    });
  }
  return wins;
}
