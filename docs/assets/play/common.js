// What the rules of all three games share. Nothing here touches the page.

/** A mistake in what a player typed, or in a link. Its message is fit to show. */
class PlayerError extends Error {}

/**
 * @param {number} first
 * @param {number} last
 */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, n) => first + n);

/** @param {number} bits */
function popcount(bits) {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * The list with one item replaced, or removed if there is no replacement.
 * @template T
 * @param {T[]} list
 * @param {number} place
 * @param {...T} replacement
 */
const replaced = (list, place, ...replacement) => [
  ...list.slice(0, place),
  ...replacement,
  ...list.slice(place + 1),
];

let lastBreath = 0;

/** Call it as work starts, so that quick work never pauses. */
function takeBreath() {
  lastBreath = performance.now();
}

/** Long loops await this, so that the page can draw and take taps in between. */
async function breathe() {
  if (performance.now() - lastBreath < 80) return;
  // A message, where a timer would be slowed to a crawl in a background tab.
  const channel = new MessageChannel();
  await new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });
  takeBreath();
}

/**
 * Of clues that contradict each other, the places of a set from which none can be dropped.
 * @template T
 * @param {T[]} clues
 * @param {(some: T[]) => boolean} possible
 */
async function clash(clues, possible) {
  let places = range(0, clues.length - 1);
  for (const dropped of [...places]) {
    const others = places.filter((place) => place !== dropped);
    if (!possible(others.map((place) => clues[place]))) places = others;
    await breathe();
  }
  return places;
}

/** @typedef {[guess: string, wins: number, replies?: Record<string, Tree>]} Tree */
/** @typedef {{guess: string, reply: string}} Turn */

/**
 * Where a game stands in a tree, unless it has left the tree.
 * @param {Tree} tree
 * @param {Turn[]} turns
 * @param {(planned: string, played: string) => boolean} same
 */
function follow(tree, turns, same) {
  /** @type {Tree | undefined} */
  let node = tree;
  for (const { guess, reply } of turns) {
    node = node && same(node[0], guess) ? node[2]?.[reply] : undefined;
  }
  return node;
}

const LIVE = "live suggestion";
