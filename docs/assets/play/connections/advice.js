// The next guess: from a guide that covers the position, and else worked out on the spot.

/**
 * @typedef {Guide & {possibleOnly: boolean, start: {items: number, lives: number,
 *   played: [string, Kind][], together: string[], apart: string[]}}} SituationGuide
 */

/** @typedef {{guess: string, wins?: number, standing: string, tables?: string}} Advice */

const SITUATIONS = /** @type {SituationGuide[]} */ (GUIDES);

/**
 * @param {SituationGuide} guide
 * @returns {Clue[]}
 */
const cluesOf = ({ start: { played, together, apart } }) =>
  [
    ...together.map((items) => [items, "together"]),
    ...apart.map((items) => [items, "apart"]),
    ...played,
  ].map(([items, kind]) => ({
    items: spell(maskOf(items)),
    kind: /** @type {Kind} */ (kind),
    earlier: true,
  }));

/**
 * @param {State} state
 * @param {Census} census
 * @returns {Promise<Advice>}
 */
async function advise(state, census) {
  const left = unsolved(state.items, state.clues);
  const planned = await fromGuide(state);
  if (planned) return planned;
  if (popcount(left) === 8)
    return { ...(await bestOfEight(census, left, state.lives)), standing: "proven best" };
  const likeliest = allGroups(left).reduce((best, group) =>
    census.withGroup[group] > census.withGroup[best] ? group : best,
  );
  return { guess: spell(likeliest), standing: LIVE };
}

/**
 * @param {State} state
 * @returns {Promise<Advice | undefined>}
 */
async function fromGuide({ items, lives, clues, guide: chosen }) {
  // The chosen guide first, then the most general, which a game can stay in from its first guess.
  /** @param {SituationGuide} guide */
  const rank = (guide) => (guide.name === chosen ? -1 : cluesOf(guide).length);
  const guides = SITUATIONS.filter(
    (guide) => guide.start.items === items && (guide.name === chosen || !guide.possibleOnly),
  ).sort((one, other) => rank(one) - rank(other));
  for (const guide of guides) {
    const start = cluesOf(guide);
    const since = clues.slice(start.length);
    const name = `lives-${lives + mistakes(since)}`;
    const fits = start.every(
      (clue, n) => clues[n]?.items === clue.items && clues[n].kind === clue.kind,
    );
    if (!fits || !since.every(isGuess) || !(name in guide.standings)) continue;
    const part = await loadPart(guide, name);
    const turns = since.map((clue) => ({ guess: clue.items, reply: clue.kind }));
    const node = part && follow(part.tree, turns, (planned, played) => planned === played);
    if (!node) continue;
    const standing = guide.standings[name] + (guide.possibleOnly ? " without probes" : "");
    return { guess: node[0], wins: node[1], standing, tables: `${guide.name}/${name}.html` };
  }
  return undefined;
}

/** @type {Map<string, Census>} */
const censuses = new Map();

/**
 * As `takeCensus`, keeping the last few.
 * @param {number} items
 * @param {Clue[]} clues
 */
function censusOf(items, clues) {
  const key = `${items} ${clues.map((clue) => clue.items + clue.kind)}`;
  const census = censuses.get(key) ?? takeCensus(items, clues);
  censuses.delete(key);
  censuses.set(key, census);
  if (censuses.size > 8) censuses.delete([...censuses.keys()][0]);
  return census;
}

/** @type {number | undefined} */
let countingAhead;

/**
 * Count the boards that each reply would leave, while the player makes the guess.
 * @param {State} state
 * @param {string} guess
 */
function countAhead(state, guess, replies = REPLIES) {
  clearTimeout(countingAhead);
  if (guess.length < 4 || !replies.length) return;
  countingAhead = setTimeout(() => {
    censusOf(state.items, [...state.clues, { items: guess, kind: replies[0] }]);
    countAhead(state, guess, replies.slice(1));
  }, 150);
}

/**
 * The complete search for eight items. A set of splits is a list of their first halves.
 * @param {Census} census
 * @param {number} left
 * @param {number} lives
 */
async function bestOfEight(census, left, lives) {
  const halves = firstGroups(left);
  const oneAway = halves.map((guess) => halves.map((half) => popcount(guess & half) % 2 === 1));
  /** @type {Map<number, number>} */
  const known = new Map();

  /**
   * Each useful guess with what its two misses leave. Probes come last, to be played only if better.
   * @param {number[]} splits
   */
  const options = (splits) =>
    halves
      .map((_, guess) => {
        const near = splits.filter((split) => oneAway[guess][split]);
        const far = splits.filter((split) => !oneAway[guess][split] && split !== guess);
        return { guess, near, far, hit: splits.length - near.length - far.length };
      })
      .filter(({ hit, near, far }) => hit || (near.length && far.length))
      .sort(
        (a, b) =>
          b.hit - a.hit ||
          Math.max(a.near.length, a.far.length) - Math.max(b.near.length, b.far.length),
      );

  /** @type {(option: ReturnType<typeof options>[0], lives: number, toBeat: number) => number} */
  const winsWith = ({ hit, near, far }, lives, toBeat) => {
    const [nearHope, farHope] = [near, far].map((part) =>
      Math.min(part.length, 2 ** (lives - 1) - 1),
    );
    if (hit + nearHope + farHope <= toBeat) return 0;
    const wins = hit + mostWins(near, lives - 1);
    return wins + farHope <= toBeat ? 0 : wins + mostWins(far, lives - 1);
  };

  /** @type {(splits: number[], lives: number) => number} */
  const mostWins = (splits, lives) => {
    if (lives <= 1 || splits.length <= 2) return Math.min(splits.length, lives);
    if (lives === 2) {
      const divides = (/** @type {number} */ guess) =>
        splits.some((split) => oneAway[guess][split]) &&
        splits.some((split) => !oneAway[guess][split] && split !== guess);
      return splits.some(divides) ? 3 : 2;
    }
    const key = splits.reduce((sum, split) => sum + 2 ** split, lives * 2 ** 35);
    const wins =
      known.get(key) ??
      options(splits).reduce((best, one) => Math.max(best, winsWith(one, lives, best)), 0);
    known.set(key, wins);
    return wins;
  };

  let best = { guess: "", wins: 0 };
  for (const option of options(range(0, 34).filter((split) => census.withGroup[halves[split]]))) {
    const wins = winsWith(option, lives, best.wins);
    if (wins > best.wins) best = { guess: spell(halves[option.guess]), wins };
    await breathe();
  }
  return best;
}
