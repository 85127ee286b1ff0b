// The Connections play-along page.

const go = start({ read: readState, write: writeState, view });

/** @type {{key: string, advice: Advice} | undefined} Picking tiles reuses it. */
let advised;

/**
 * @param {State} state
 * @returns {Promise<View>}
 */
async function view(state) {
  const { items, lives, clues, words } = state;
  const census = censusOf(items, clues);
  const [left, rows] = [unsolved(items, clues), pastClues(state)];
  let main;
  if (census.boards === 0) {
    main = clashView(rows, await clash(clues, (some) => takeCensus(items, some).boards > 0));
  } else if (popcount(left) <= 4 || lives === 0) {
    const last = left ? `The last group is ${tileNames(words, spell(left))}. ` : "";
    const spoken =
      popcount(left) <= 4
        ? `${last}You win!`
        : "Out of lives. If that is wrong, set the lives above.";
    main = { spoken, parts: [notice(spoken)] };
  } else {
    const key = writeState({ ...state, picked: null, words: [] });
    if (advised?.key !== key) advised = { key, advice: await advise(state, census) };
    main = moveView(state, census, advised.advice);
  }
  const known = census.boards > 0 && popcount(left) > 4 && whatIsLeft(words, census, left);
  return { ...main, parts: [setup(state), ...main.parts, ...tools(state), gameSoFar(rows), known] };
}

/**
 * A new game, with as many tiles.
 * @param {number} items
 * @returns {State}
 */
const newGame = (items) => ({ guide: "", items, lives: 4, clues: [], picked: null, words: [] });

/** @param {State} state */
function setup(state) {
  const sizes = SIZES.map((size) => /** @type {[number, string]} */ ([size, `${size}`]));
  return row(
    choice("Start with", sizes, state.items, (size) =>
      go({ ...newGame(Number(size)), lives: state.lives || 4 }, "anew"),
    ),
    numberChoice("Lives left", 0, MAX_LIVES, state.lives, (lives) => go({ ...state, lives })),
  );
}

/**
 * Change the rows, and charge or refund the lives that they cost.
 * @param {State} state
 * @param {Clue[]} clues
 */
function goWith(state, clues) {
  /** @param {Clue[]} some */
  const charged = (some) => mistakes(some) - mistakes(some.filter((clue) => clue.earlier));
  const lives = state.lives + charged(state.clues) - charged(clues);
  go({
    ...state,
    clues: clues.slice(-MAX_ROWS),
    lives: Math.max(0, Math.min(lives, MAX_LIVES)),
    picked: null,
  });
}

/** @param {State} state */
function tools(state) {
  /** @type {Clue} */
  const blank = { items: "", kind: "one-away", earlier: true };
  const earlier = () =>
    editClue("An earlier guess, already paid for", state, blank, (clue) =>
      goWith(state, [...state.clues, clue]),
    );
  const name = () =>
    editWords(state, (words) =>
      go({ ...state, words, items: words.length || state.items, picked: null }),
    );
  return [
    row(button("Add an earlier guess", earlier), button("Type the words", name)),
    row(
      undoButton(state.clues.length > 0, () => goWith(state, state.clues.slice(0, -1))),
      button("New game", () => go(newGame(state.items), "anew")),
    ),
  ];
}

/**
 * @param {State} state
 * @param {Census} census
 * @param {Advice} advice
 * @returns {View}
 */
function moveView(state, census, advice) {
  const { words, clues } = state;
  const left = unsolved(state.items, clues);
  const picked = spell(maskOf(state.picked ?? advice.guess) & left);
  const counts = picked.length === 4 ? replyCounts(census, left, maskOf(picked)) : null;
  const odds = [
    `${plural(census.boards, popcount(left) === 8 ? "split" : "board")} left`,
    advice.wins ? `${percent(advice.wins, census.boards)} to win` : "the likeliest group",
    advice.standing,
  ].join(" · ");
  const [move, verdict] = [
    `${picked === advice.guess ? "Play" : "Suggested:"} ${tileNames(words, advice.guess)}`,
    judge(state, picked, counts, census.boards),
  ];

  /** @param {string | null} tiles */
  const pick = (tiles) => go({ ...state, picked: tiles }, "quietly");
  /** @param {string} item A fifth tile starts a new choice. */
  const tap = (item) =>
    pick(picked.length === 4 && !picked.includes(item) ? item : toggled(picked, item));
  /** @type {(kind: Kind, attributes: Attributes) => HTMLElement} */
  const add = (kind, attributes) =>
    button(KIND_NAMES[kind], () => goWith(state, [...clues, { items: picked, kind }]), {
      "data-key": kind,
      ...attributes,
    });
  const replies = REPLIES.map((reply) =>
    counts && !counts[reply]
      ? add(reply, { class: "dimmed", "aria-label": `${KIND_NAMES[reply]}, impossible` })
      : add(reply, { class: "primary", disabled: !counts }),
  );
  return {
    spoken: state.picked === null ? `${move}. ${odds}. ${verdict}` : verdict,
    tables: advice.tables,
    shown: () => countAhead(state, picked),
    parts: [
      el("p", { id: "move", class: words.length ? "named" : "lettered" }, move),
      el("p", { id: "odds" }, odds),
      tileGrid(words, spell(left), picked, tap),
      el("p", { id: "verdict" }, verdict),
      el("div", { id: "replies" }, row(...replies)),
      row(
        state.picked === null
          ? button("I played something else", () => pick(""))
          : button("Use the suggestion", () => pick(null)),
      ),
      row(
        el("span", {}, "I know these are"),
        add("together", { disabled: picked.length < 2 }),
        add("apart", { disabled: picked.length < 2 || picked.length > popcount(left) / 4 }),
      ),
    ],
  };
}

/**
 * What the picked tiles would do as a guess.
 * @param {State} state
 * @param {string} picked
 * @param {Record<string, number> | null} counts
 * @param {number} boards
 */
function judge({ clues, items }, picked, counts, boards) {
  if (!counts) return "Tap four tiles for a guess, or two or more for a hunch.";
  if (counts.correct === boards) return "These four are certainly a group.";
  if (counts.correct) {
    return `These four are a group in ${counts.correct.toLocaleString("en")} of ${boards.toLocaleString("en")} (${percent(counts.correct, boards)}).`;
  }
  if (counts["one-away"] && counts.wrong)
    return "A probe: it cannot be right, but its reply narrows things down.";
  const others = spell(unsolved(items, clues) & ~maskOf(picked));
  const [same, opposite] = [picked, others].map((tiles) =>
    clues.findIndex((clue) => isGuess(clue) && clue.items === tiles),
  );
  if (same >= 0)
    return `Warning: you played these in row ${same + 1}. It is free, but can teach nothing.`;
  const why =
    opposite >= 0
      ? `these are the other four of row ${opposite + 1}`
      : `this is sure to be ${counts.wrong ? "wrong" : "one away"}`;
  return `Warning: ${why}. It costs a life and can teach nothing.`;
}

/**
 * @param {string[]} words
 * @param {Census} census
 * @param {number} left
 */
function whatIsLeft(words, census, left) {
  /** @param {number} group */
  const name = (group) => tileNames(words, spell(group));
  if (popcount(left) === 8) {
    const halves = firstGroups(left).filter((half) => census.withGroup[half]);
    const splits = halves.map((half) =>
      el("span", { class: "split" }, el("b", {}, name(half)), " with ", name(left ^ half)),
    );
    return stillPossible("Splits that still fit", splits);
  }
  const { together, apart } = certainties(census, left);
  const facts = [
    ...together.map((items) => `Together: ${tileNames(words, items)}`),
    ...apart.map(
      ({ item, never }) => `${tileNames(words, item)} is with none of ${tileNames(words, never)}`,
    ),
  ];
  return stillPossible(
    "What is certain",
    facts.length ? facts : ["No two tiles are yet certain to be together or apart."],
  );
}

/**
 * @param {State} state
 * @returns {PastRow[]}
 */
function pastClues(state) {
  const { clues, words } = state;
  return clues.map((clue, place) => ({
    content: () => [el("b", {}, tileNames(words, clue.items)), " ", KIND_NAMES[clue.kind]],
    edit: () =>
      editClue(`Row ${place + 1}`, state, clue, (fixed) =>
        goWith(state, replaced(clues, place, fixed)),
      ),
    remove: () => goWith(state, replaced(clues, place)),
  }));
}
