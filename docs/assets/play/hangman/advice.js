// The next letter: from the guide while the game follows it, and else by the frequency rule.

/** @typedef {Guide & {lives: number, fallback: string | null, alphabet: string}} ListGuide */

/**
 * @typedef {object} Advice
 * @property {string} letter
 * @property {string[]} candidates Empty once every list has run out.
 * @property {number} wins
 * @property {string} standing
 * @property {ListGuide} guide The list in use.
 * @property {string[]} news What happened to the lists before it.
 * @property {number[]} clashing With no candidate, the rows that no word fits together.
 */

const LISTS = /** @type {ListGuide[]} */ (GUIDES);

/**
 * A guide, then the one it falls back on, and so on.
 * @param {ListGuide} first
 */
function chainOf(first) {
  const chain = new Set([first]);
  for (const { fallback } of chain) if (fallback) chain.add(guideNamed(LISTS, fallback));
  return [...chain];
}

/**
 * @param {State} state
 * @param {number} lives What is left of them.
 * @returns {Promise<Advice>}
 */
async function advise(state, lives) {
  const { board, called } = state;
  const name = `length-${[...board].length}`;
  /** @type {string[]} */
  const news = [];
  /** @type {string[]} */
  let seen = [];
  for (const guide of chainOf(state.guide)) {
    const part = name in guide.standings ? await loadPart(guide, name) : undefined;
    const words = part?.rules.words ?? [];
    const candidates = fitting(words, board, called);
    if (part && candidates.length) {
      const node = state.lives === guide.lives ? inTree(part.tree, board, called) : undefined;
      const letter = node && [...node[0]].length === 1 ? node[0] : commonest(candidates, called);
      const wins = node ? node[1] : await frequencyWins(candidates, called, lives);
      const standing = node ? guide.standings[name].replace("simple rule", "frequency rule") : LIVE;
      return { letter, candidates, wins, standing, guide, news, clashing: [] };
    }
    news.push(
      name in guide.standings && !part ? notLoaded(guide) : `No word of “${guide.title}” fits.`,
    );
    seen = seen.concat(words);
  }
  const clashing = await clash(
    [...called],
    (some) => fitting(seen, board, some.join("")).length > 0,
  );
  const letter = lastResort(state, seen);
  return { letter, candidates: [], wins: 0, standing: LIVE, guide: state.guide, news, clashing };
}

/**
 * Where the game stands in a tree. A game that was typed in has no order, so take the tree's.
 * @param {Tree} tree
 * @param {string} board
 * @param {string} called
 */
function inTree(tree, board, called) {
  let [node, used] = [/** @type {Tree | undefined} */ (tree), ""];
  while (node?.[2] && called.includes(node[0])) {
    used += node[0];
    node = node[2][boardOf(board, used)];
  }
  // Once the tree names the word, spelling it out is still following the guide.
  const spelling = node && !node[2] && node[0].length === board.length;
  return spelling || used.length === called.length ? node : undefined;
}

/**
 * With no word that fits, go by the words that fit the most recent rows dropped one by one.
 * @param {State} state
 * @param {string[]} words
 */
function lastResort({ guide, board, called }, words) {
  const letters = [...called];
  for (let kept = letters.length - 1; kept >= 0; kept--) {
    const letter = commonest(fitting(words, board, letters.slice(0, kept).join("")), called);
    if (letter) return letter;
  }
  return (
    [...guide.alphabet, ..."abcdefghijklmnopqrstuvwxyz"].find(
      (letter) => !called.includes(letter),
    ) ?? ""
  );
}
