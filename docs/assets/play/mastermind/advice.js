// The next guess: from a guide while the game follows one, and else worked out on the spot.

/**
 * @typedef {Guide & {box: Box, digits: boolean, opening: string, maxGuesses: number | null,
 *   possibleOnly: boolean}} BoxGuide
 */

/**
 * @typedef {object} Advice
 * @property {string} guess
 * @property {string} standing
 * @property {number} [atMost] Guesses still needed, where a guide vouches for it.
 * @property {BoxGuide} [guide]
 * @property {string} [trouble]
 */

const BOX_GUIDES = /** @type {BoxGuide[]} */ (GUIDES);

/** Replies scored for one live suggestion: under a second on a slow phone. */
const MAX_SCORES = 4e6;

/**
 * @param {BoxGuide} chosen
 * @param {Codebook} book
 * @param {Turn[]} turns
 * @param {Int32Array} candidates
 * @returns {Promise<Advice>}
 */
async function advise(chosen, book, turns, candidates) {
  const opening = turns[0]?.guess ?? chosen.opening;
  const guide = guideFor(chosen, opening);
  const part = guide && (await loadPart(guide, "strategy"));
  if (guide && part) {
    const translate = /** @type {(code: string) => string} */ (symmetry(guide, opening));
    const node = follow(part.tree, turns, (planned, played) => translate(planned) === played);
    if (node) {
      const standing = standingOf(guide, guide !== chosen);
      return { guess: translate(node[0]), standing, atMost: depth(node), guide };
    }
  }
  const guess = await bestOneStep(book, turns, candidates);
  return { guess, standing: LIVE, trouble: guide && !part ? notLoaded(guide) : undefined };
}

/**
 * A guide that stands in for the chosen one may not keep its limit on guesses, so name its aim.
 * @param {BoxGuide} guide
 * @param {boolean} standsIn
 */
function standingOf({ standings: { strategy }, maxGuesses }, standsIn) {
  if (strategy === "simple rule") return "Knuth's rule";
  if (maxGuesses) return `${strategy} for a win by guess ${maxGuesses}`;
  return standsIn ? `${strategy} average after your opening` : strategy;
}

/**
 * The chosen guide if it opens this way. Else the best that does, with pegs and colours changed.
 * @param {BoxGuide} chosen
 * @param {string} opening
 */
function guideFor(chosen, opening) {
  if (opening === chosen.opening) return chosen;
  const fitting = [chosen, ...BOX_GUIDES.filter((guide) => !guide.possibleOnly)].filter(
    (guide) => JSON.stringify(guide.box) === JSON.stringify(chosen.box) && symmetry(guide, opening),
  );
  return fitting.find((guide) => guide.standings.strategy === "proven best") ?? fitting.at(0);
}

/**
 * A change of peg order and colours that turns a guide's opening into the player's, if one does.
 * @param {BoxGuide} guide
 * @param {string} opening
 */
function symmetry({ box, opening: planned }, opening) {
  /** @param {string} code The holes of each colour, the most used colour first. */
  const holes = (code) =>
    palette(box)
      .map((colour) => ({
        colour,
        at: range(0, box.pegs - 1).filter((peg) => code[peg] === colour),
      }))
      .sort((one, other) => other.at.length - one.at.length);
  const [from, to] = [holes(planned), holes(opening)];
  if (from.some(({ at }, rank) => at.length !== to[rank].at.length)) return null;
  const recolour = Object.fromEntries(from.map(({ colour }, rank) => [colour, to[rank].colour]));
  const [sources, targets] = [from, to].map((colours) => colours.flatMap(({ at }) => at));
  return (/** @type {string} */ code) =>
    range(0, box.pegs - 1)
      .map((peg) => recolour[code[sources[targets.indexOf(peg)]]])
      .join("");
}

/**
 * @param {Tree} tree
 * @returns {number}
 */
function depth(tree) {
  if (!tree[2]) return 1;
  let deepest = depths.get(tree);
  if (!deepest) depths.set(tree, (deepest = 1 + Math.max(...Object.values(tree[2]).map(depth))));
  return deepest;
}

/** @type {Map<Tree, number>} */
const depths = new Map();

/**
 * The guess that leaves the fewest codes on average. Ties go to one that can win.
 * @param {Codebook} book
 * @param {Turn[]} turns
 * @param {Int32Array} candidates
 */
async function bestOneStep(book, turns, candidates) {
  let [best, fewest] = [candidates[0], Infinity];
  const guesses = worthTrying(book, turns, candidates);
  for (let place = 0; place < guesses.length && fewest >= candidates.length; place++) {
    if (place % 64 === 0) await breathe();
    const left = codesLeft(book.tally(candidates, guesses[place]));
    if (left < fewest) [best, fewest] = [guesses[place], left];
  }
  return book.codes[best];
}

/**
 * Summed over the secrets: each leaves its whole class, but for the last score, which wins.
 * @param {Int32Array} sizes
 */
function codesLeft(sizes) {
  let sum = 0;
  for (let score = 0; score < sizes.length - 1; score++) sum += sizes[score] * sizes[score];
  return sum;
}

/**
 * The candidates, then the other codes. If they are too many, an even sample of each.
 * @param {Codebook} book
 * @param {Turn[]} turns
 * @param {Int32Array} candidates
 */
function worthTrying(book, turns, candidates) {
  // Colours never played are interchangeable, so bring them in in order.
  const played = turns.map((turn) => turn.guess).join("");
  const unused = palette(book.box).filter((colour) => !played.includes(colour));
  /** @param {number} number */
  const inOrder = (number) => {
    let next = 0;
    for (const peg of book.codes[number]) {
      const rank = unused.indexOf(peg);
      if (rank > next) return false;
      if (rank === next) next++;
    }
    return true;
  };
  const room = MAX_SCORES / candidates.length;
  /** @type {(codes: Int32Array, most: number) => Int32Array} */
  const sample = (codes, most) => {
    const kept = unused.length > 1 ? codes.filter(inOrder) : codes;
    const share = most / kept.length;
    return kept.filter((_, n) => n === 0 || Math.floor(n * share) > Math.floor((n - 1) * share));
  };
  const possible = sample(candidates, room / 2);
  return [...possible, ...sample(book.all, room - possible.length)];
}
