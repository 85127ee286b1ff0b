// The rules of Connections. Items are the letters A to P; a group or a guess is a mask of them.

/**
 * Something the player knows: a guess with its reply, or a hunch.
 * @typedef {"correct" | "one-away" | "wrong" | "together" | "apart"} Kind
 * @typedef {{items: string, kind: Kind, earlier?: boolean}} Clue An earlier guess was paid for
 *   before the player set the lives.
 */

const ITEMS = "ABCDEFGHIJKLMNOP";

/** @type {Kind[]} */
const REPLIES = ["correct", "one-away", "wrong"];

/** @param {string} items */
const maskOf = (items) => [...items].reduce((bits, item) => bits | (1 << ITEMS.indexOf(item)), 0);

/** @param {number} bits */
const spell = (bits) => [...ITEMS].filter((_, place) => bits & (1 << place)).join("");

/** @param {Clue} clue */
const isGuess = (clue) => REPLIES.includes(clue.kind);

/**
 * Lives lost. The same guess again is free.
 * @param {Clue[]} clues
 */
const mistakes = (clues) =>
  new Set(
    clues.filter((clue) => isGuess(clue) && clue.kind !== "correct").map((clue) => clue.items),
  ).size;

/**
 * The mask of the items that are still on the board.
 * @param {number} count
 * @param {Clue[]} clues
 */
const unsolved = (count, clues) =>
  clues.reduce(
    (left, { items, kind }) => (kind === "correct" ? left & ~maskOf(items) : left),
    2 ** count - 1,
  );

/** @type {Map<number, number[]>} */
const knownGroups = new Map();

/**
 * Every four of these items that includes the first.
 * @param {number} items
 */
function firstGroups(items) {
  let groups = knownGroups.get(items);
  if (!groups) {
    groups = [];
    const first = items & -items;
    for (let a = items ^ first; a; a &= a - 1) {
      for (let b = a & (a - 1); b; b &= b - 1) {
        for (let c = b & (b - 1); c; c &= c - 1)
          groups.push(first | (a & -a) | (b & -b) | (c & -c));
      }
    }
    knownGroups.set(items, groups);
  }
  return groups;
}

/**
 * Every four of these items.
 * @param {number} items
 * @returns {number[]}
 */
const allGroups = (items) =>
  items ? [...firstGroups(items), ...allGroups(items & (items - 1))] : [];

/**
 * Whether a group that holds so many of a clue's items can be on the board.
 * @param {Clue} clue
 * @param {number} held
 */
function allows({ items, kind }, held) {
  if (kind === "correct" || kind === "together") return held === 0 || held === items.length;
  return held <= { "one-away": 3, wrong: 2, apart: 1 }[kind];
}

/**
 * @typedef {object} Census
 * @property {number} boards How many fit the clues.
 * @property {Int32Array} withGroup By mask, how many of them have that group.
 */

/**
 * @param {number} count
 * @param {Clue[]} clues
 * @param {boolean} justOne Stop as soon as some board fits.
 * @returns {Promise<Census>}
 */
async function takeCensus(count, clues, justOne = false) {
  const everything = 2 ** count - 1;
  // "One away" also needs some group to hold three: a bit for each such clue. -1 rules a group out.
  const explains = new Int32Array(everything + 1);
  const masks = clues.map((clue) => maskOf(clue.items));
  let needed = 0;
  clues.forEach((clue, place) => {
    const bit = clue.kind === "one-away" ? 1 << place : 0;
    needed |= bit;
    for (const group of allGroups(everything)) {
      const held = popcount(group & masks[place]);
      explains[group] |= !allows(clue, held) ? -1 : held === 3 ? bit : 0;
    }
  });

  const withGroup = new Int32Array(everything + 1);
  /** @type {(group: number, items: number, explained: number) => number} */
  const boardsWith = (group, items, explained) => {
    if (explains[group] < 0) return 0;
    const [rest, now] = [items ^ group, explained | explains[group]];
    let boards = 0;
    if (popcount(rest) === 8) boards = lastTwo(rest, now);
    else for (const next of firstGroups(rest)) boards += boardsWith(next, rest, now);
    withGroup[group] += boards;
    return boards;
  };
  /** @type {(items: number, explained: number) => number} */
  const lastTwo = (items, explained) => {
    const halves = firstGroups(items);
    let boards = 0;
    for (let place = 0; place < halves.length; place++) {
      const half = halves[place];
      if ((explained | explains[half] | explains[items ^ half]) !== needed) continue;
      withGroup[half]++;
      withGroup[items ^ half]++;
      boards++;
    }
    return boards;
  };

  if (count === 8) return { boards: lastTwo(everything, 0), withGroup };
  let boards = 0;
  for (const group of firstGroups(everything)) {
    boards += boardsWith(group, everything, 0);
    if (justOne && boards) break;
    await breathe();
  }
  return { boards, withGroup };
}

/**
 * How many boards give each reply to a guess. Only one group of a board can hold three of it.
 * @param {Census} census
 * @param {number} left
 * @param {number} guess
 * @returns {Record<string, number>}
 */
function replyCounts({ boards, withGroup }, left, guess) {
  const near = allGroups(left).filter((group) => popcount(group & guess) === 3);
  const oneAway = near.reduce((sum, group) => sum + withGroup[group], 0);
  return {
    correct: withGroup[guess],
    "one-away": oneAway,
    wrong: boards - withGroup[guess] - oneAway,
  };
}

/**
 * Sets of items that share a group on every board, and pairs that do on none.
 * @param {Census} census
 * @param {number} left
 */
function certainties({ withGroup }, left) {
  const possible = allGroups(left).filter((group) => withGroup[group] > 0);
  const partners = [...spell(left)].map((item) => {
    const bit = maskOf(item);
    const groups = possible.filter((group) => group & bit);
    const [always, ever] = [groups.reduce((a, b) => a & b), groups.reduce((a, b) => a | b)];
    return { item, always: spell(always), never: spell(left & ~ever & -bit) };
  });
  return {
    together: [...new Set(partners.map(({ always }) => always).filter((set) => set.length > 1))],
    apart: partners.filter(({ never }) => never),
  };
}
