// The published guides. Each tree is a script, because a page opened from disk may not fetch.

/**
 * @typedef {object} Guide
 * @property {string} name
 * @property {string} title
 * @property {Record<string, string>} standings For each part: "proven best", "best found"...
 */

/** @typedef {{rules: {words?: string[]}, tree: Tree}} Part */

/** @type {Guide[]} */
const GUIDES = JSON.parse(document.getElementById("guides")?.textContent ?? "[]");

/** @type {Map<string, Part>} */
const received = new Map();

/**
 * Called by a tree's script.
 * @param {string} name
 * @param {string} json
 */
function receive(name, json) {
  received.set(name, JSON.parse(json));
}

/**
 * A part of a guide, or nothing if it cannot be had: offline, and never opened before.
 * @param {Guide} guide
 * @param {string} part
 * @returns {Promise<Part | undefined>}
 */
async function loadPart(guide, part) {
  const name = `${guide.name}/${part}`;
  if (!received.has(name)) {
    await new Promise((resolve) => {
      document.head.append(el("script", { src: `${name}.js`, load: resolve, error: resolve }));
    });
  }
  return received.get(name);
}

/** @param {Guide} guide */
const notLoaded = (guide) => `“${guide.title}” could not be loaded; are you offline?`;

/**
 * @template {Guide} G
 * @param {G[]} guides
 * @param {string} name
 */
function guideNamed(guides, name) {
  const guide = guides.find((each) => each.name === name);
  if (!guide) throw new PlayerError(`There is no guide called “${name}”.`);
  return guide;
}

/** @param {Guide[]} guides */
const guideOptions = (guides) =>
  guides.map((guide) => /** @type {[string, string]} */ ([guide.name, guide.title]));
