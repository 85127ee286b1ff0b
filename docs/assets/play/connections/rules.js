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

/**
 * Every four of these items that includes the first.
 * @param {number} items
 */
function firstGroups(items) {
  const groups = [];
  const first = items & -items;
  for (let a = items ^ first; a; a &= a - 1) {
    for (let b = a & (a - 1); b; b &= b - 1) {
      for (let c = b & (b - 1); c; c &= c - 1) groups.push(first | (a & -a) | (b & -b) | (c & -c));
    }
  }
  return groups;
}

/**
 * Every four of these items.
 * @param {number} items
 * @returns {number[]}
 */
const allGroups = (items) =>
  items ? firstGroups(items).concat(allGroups(items & (items - 1))) : [];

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
 * Counts the boards without listing them: the ways to finish one depend only on the items left,
 * and on the "one away" replies that no group so far explains.
 * @param {number} count
 * @param {Clue[]} clues
 * @returns {Census}
 */
function takeCensus(count, clues) {
  const everything = 2 ** count - 1;
  const groups = allGroups(everything);
  // "One away" also needs some group to hold three: a bit for each such clue. -1 rules a group out.
  const explains = new Int32Array(everything + 1);
  const masks = clues.map((clue) => maskOf(clue.items));
  let needed = 0;
  clues.forEach((clue, place) => {
    const bit = clue.kind === "one-away" ? 1 << place : 0;
    const allowed = range(0, 4).map((held) => allows(clue, held));
    needed |= bit;
    for (const group of groups) {
      const held = popcount(group & masks[place]);
      explains[group] |= !allowed[held] ? -1 : held === 3 ? bit : 0;
    }
  });

  /** One more than each count, by items left: for no reply unexplained, and for each single one. */
  const known = range(0, clues.length).map(() => new Int16Array(everything + 1));

  /** @type {(items: number, size: number, need: number) => number} */
  const ways = (items, size, need) => {
    if (size === 4) return explains[items] >= 0 && (need & ~explains[items]) === 0 ? 1 : 0;
    const last = 31 - Math.clz32(need);
    if (need && popcount(items & masks[last]) < 3) return 0;
    const memo = need & (need - 1) ? null : known[last + 1];
    if (memo?.[items]) return memo[items] - 1;
    let boards = 0;
    // The loops of `firstGroups`, written out: this runs too often to build a list each time.
    const first = items & -items;
    for (let a = items ^ first; a; a &= a - 1) {
      for (let b = a & (a - 1); b; b &= b - 1) {
        for (let c = b & (b - 1); c; c &= c - 1) {
          const group = first | (a & -a) | (b & -b) | (c & -c);
          if (explains[group] >= 0)
            boards += ways(items ^ group, size - 4, need & ~explains[group]);
        }
      }
    }
    if (memo) memo[items] = boards + 1;
    return boards;
  };

  const withGroup = new Int32Array(everything + 1);
  for (const group of groups) {
    if (explains[group] < 0) continue;
    withGroup[group] = ways(everything ^ group, count - 4, needed & ~explains[group]);
  }
  const boards = firstGroups(everything).reduce((sum, group) => sum + withGroup[group], 0);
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
