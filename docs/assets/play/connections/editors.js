// Tiles on the screen, and the forms that change a row or the words.

/** @type {Record<Kind, string>} */
const KIND_NAMES = {
  correct: "Correct",
  "one-away": "One away",
  wrong: "Wrong",
  together: "Together",
  apart: "All apart",
};

/**
 * The tiles by name. Two alike keep their letters, so that they can be told apart.
 * @param {string[]} words
 * @param {string} items
 */
function tileNames(words, items) {
  if (!words.length) return items;
  const names = [...items].map((item) => {
    const word = words[ITEMS.indexOf(item)];
    return words.indexOf(word) === words.lastIndexOf(word) ? word : `${word} (${item})`;
  });
  return names.join(" · ");
}

/**
 * @param {string} picked
 * @param {string} item
 */
const toggled = (picked, item) => spell(maskOf(picked) ^ maskOf(item));

/** @param {string} word What must fit on one line of its tile. */
const longestPart = (word) => Math.max(...word.split(/[\s-]/).map((part) => part.length), 1);

/**
 * @param {string[]} words
 * @param {string} items
 * @param {string} picked
 * @param {(item: string) => void} tap
 */
function tileGrid(words, items, picked, tap) {
  const tiles = [...items].map((item) => {
    const word = words[ITEMS.indexOf(item)];
    const face = word
      ? [el("small", {}, item), el("span", { style: `--letters: ${longestPart(word)}` }, word)]
      : [item];
    const pressed = `${picked.includes(item)}`;
    return el(
      "button",
      { type: "button", "data-key": item, "aria-pressed": pressed, click: () => tap(item) },
      ...face,
    );
  });
  return el("div", { class: "tiles", role: "group", "aria-label": "Tiles" }, ...tiles);
}

/**
 * @param {string} title
 * @param {State} state
 * @param {Clue} clue
 * @param {(clue: Clue) => void} save
 */
function editClue(title, state, { items, kind, earlier }, save) {
  const grid = tileGrid(state.words, ITEMS.slice(0, state.items), items, (item) => {
    items = toggled(items, item);
    grid
      .querySelector(`[data-key=${item}]`)
      ?.setAttribute("aria-pressed", `${items.includes(item)}`);
  });
  const kinds = choice(
    "They were",
    Object.entries(KIND_NAMES),
    kind,
    (name) => (kind = /** @type {Kind} */ (name)),
  );
  ask(title, [grid, kinds], () => save(checkClue({ items, kind, earlier })));
}

/**
 * Split pasted text into tiles, at the widest separator that gives a whole board.
 * @param {string} text
 * @param {number} wanted
 */
function splitWords(text, wanted) {
  const lines = [/\n/, /[\n\t]/, /[\n\t;]|,\s/, /[\n\t;]|(?<!\d),|,(?!\d{3}\b)/];
  const splits = [...lines, /\s/].map((gap) =>
    text
      .split(gap)
      .map((word) => word.trim())
      .filter(Boolean),
  );
  // Spaces are the last resort: a list that is a word short must not lose "ICE CREAM" to them.
  const tried = splits[3].length > 4 ? splits.slice(0, -1) : splits;
  const words =
    tried.find(({ length }) => length === wanted) ??
    tried.find(({ length }) => SIZES.includes(length));
  if (words || !text.trim()) return words ?? [];
  const found = plural(tried[tried.length - 1].length, "word");
  throw new PlayerError(`That makes ${found}, and the board has ${wanted}. Put one on each line.`);
}

/**
 * @param {State} state
 * @param {(words: string[]) => void} save
 */
function editWords(state, save) {
  const box = el("textarea", { rows: 9, spellcheck: "false" }, state.words.join("\n"));
  const label = `Type or paste the ${state.items} words, one on each line`;
  ask("Your words", [el("label", { class: "above" }, el("span", {}, label), box)], () => {
    const words = splitWords(box.value, state.items);
    if (state.clues.length && words.length && words.length !== state.items) {
      throw new PlayerError(
        `This game began with ${state.items} words. List them all, or start a new game.`,
      );
    }
    save(words);
  });
}
