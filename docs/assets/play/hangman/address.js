// A Hangman game as an address: #guide=everyday&lives=6&board=_a___&called=eao&next=t

/**
 * @typedef {object} State
 * @property {ListGuide} guide
 * @property {number} lives At the start of the game.
 * @property {string} board
 * @property {string} called
 * @property {string} next The player's own letter, in place of our suggestion.
 */

const MAX_LENGTH = 64;
const MAX_LIVES = 40;

/** @param {ListGuide} guide */
const lengthsOf = (guide) => Object.keys(guide.standings).map((part) => Number(part.split("-")[1]));

/**
 * @param {URLSearchParams} address
 * @returns {State}
 */
function readState(address) {
  refuseOthers(address, ["guide", "length", "lives", "board", "called", "next"]);
  const guide = guideNamed(LISTS, address.get("guide") ?? LISTS[0].name);
  const usual = lengthsOf(guide).find((length) => length >= 5) ?? lengthsOf(guide)[0];
  return checkState({
    guide,
    lives: readNumber(address, "lives", 1, MAX_LIVES, guide.lives),
    board: tidy(
      address.get("board") ?? BLANK.repeat(readNumber(address, "length", 1, MAX_LENGTH, usual)),
    ),
    called: tidy(address.get("called") ?? ""),
    next: tidy(address.get("next") ?? ""),
  });
}

/** @param {State} state */
function checkState(state) {
  const [board, called] = [[...state.board], [...state.called, ...state.next]];
  if (board.length < 1 || board.length > MAX_LENGTH)
    throw new PlayerError(`A word has 1 to ${MAX_LENGTH} letters.`);
  const odd = [...board.filter((sign) => sign !== BLANK), ...called].find(
    (sign) => !isLetter(sign),
  );
  if (odd) throw new PlayerError(`“${odd}” is not a letter.`);
  if ([...state.next].length > 1) throw new PlayerError("Call one letter at a time.");
  const twice = called.find((letter, place) => called.indexOf(letter) < place);
  if (twice)
    throw new PlayerError(
      `${capitals(twice)} was called already. A letter tried twice costs once.`,
    );
  const stray = board.find((sign) => sign !== BLANK && !state.called.includes(sign));
  if (stray) throw new PlayerError(`${capitals(stray)} is on the board but was never called.`);
  return state;
}

/** @param {State} state */
const writeState = ({ guide, lives, board, called, next }) =>
  writeAddress([
    ["guide", guide.name],
    ["lives", lives],
    ["board", board],
    ["called", called],
    ["next", next],
  ]);
