// The Hangman play-along page.

const FEW_WORDS = 20;

const go = start({ read: readState, write: writeState, view });
const now = () => readState(addressNow());

/**
 * @param {State} state
 * @returns {Promise<View>}
 */
async function view(state) {
  const { guide, board, called } = state;
  const [lives, rows] = [state.lives - missesOf(board, called).length, pastLetters(state)];
  const over = !board.includes(BLANK)
    ? `${capitals(board)}: you win!`
    : lives <= 0
      ? "Out of lives."
      : "";
  const main = over ? { spoken: over, parts: [notice(over)] } : await moveView(state, lives, rows);
  const undo = () => (state.next ? go({ ...state, next: "" }) : rows.at(-1)?.remove());
  const tools = row(
    undoButton(called !== "" || state.next !== "", undo),
    button("New game", () => go(newGame(state, [...board].length), "anew")),
    button("Type in a game", () => editGame(state, go)),
  );
  const lists = LISTS.length > 1 && kept("lists", guide.name, () => listChoice(guide));
  const menus = kept("setup", `${guide.name} ${board.length} ${state.lives}`, () => setup(state));
  return {
    tables: `${guide.name}/index.html`,
    ...main,
    parts: [menus, ...main.parts, tools, lists, gameSoFar(rows)],
  };
}

/**
 * @param {State} state
 * @param {number} length
 */
const newGame = (state, length) => ({
  ...state,
  board: BLANK.repeat(length),
  called: "",
  next: "",
});

/** @param {ListGuide} guide */
const listChoice = (guide) =>
  row(
    choice("Word list", guideOptions(LISTS), guide.name, (name) =>
      go({ ...now(), guide: guideNamed(LISTS, name) }),
    ),
  );

/** @param {State} state */
function setup(state) {
  const length = [...state.board].length;
  const lengths = [length, ...chainOf(state.guide).flatMap(lengthsOf)];
  return row(
    numberChoice("Letters", Math.min(2, ...lengths), Math.max(...lengths), length, (n) =>
      go(newGame(now(), n), "anew"),
    ),
    numberChoice("Lives", 1, Math.max(12, state.lives), state.lives, (lives) =>
      go({ ...now(), lives }),
    ),
  );
}

/**
 * @param {State} state
 * @param {number} lives
 * @param {PastRow[]} rows
 * @returns {Promise<View>}
 */
async function moveView(state, lives, rows) {
  const { candidates, news, clashing, guide, ...advice } = await advise(state, lives);
  const letter = state.next || advice.letter;
  const odds = [
    candidates.length ? `${plural(candidates.length, "word")} left` : "No known word",
    plural(lives, "life", "lives"),
    candidates.length > 0 && !state.next && `${percent(advice.wins, candidates.length)} to win`,
    state.next ? "your own letter" : advice.standing,
  ]
    .filter(Boolean)
    .join(" · ");
  const onward = candidates.length
    ? `Going on with “${guide.title}”.`
    : "This letter is only a guess.";
  const change = news.length ? `${news.join(" ")} ${onward}` : "";
  const word = candidates.length === 1 ? `The word should be ${capitals(candidates[0])}.` : "";

  /** @param {string} board */
  const answer = (board) => go({ ...state, board, called: state.called + letter, next: "" });
  const [blanks, read] = blanksFor(
    state.board,
    () => letter,
    () => {
      done.disabled = read() === state.board;
      missed.disabled = !done.disabled;
    },
  );
  const missed = button("Not there", () => answer(state.board), { class: "primary" });
  const done = button("Done", () => answer(read()), { class: "primary", disabled: true });
  return {
    spoken: `${change} ${word} Call ${capitals(letter)}. ${odds}`.trim(),
    tables: `${guide.name}/index.html`,
    parts: [
      el("p", { id: "move", class: "one-letter" }, capitals(letter)),
      el("p", { id: "odds" }, odds),
      (change || word) && notice(`${change} ${word}`.trim()),
      el("h2", { class: "prompt" }, `Tap where the letter ${capitals(letter)} shows`),
      blanks,
      letter && el("div", { id: "replies" }, row(missed, done)),
      row(button("I played something else", () => editNext(state, go))),
      clashing.length > 0 &&
        el(
          "section",
          { id: "clash" },
          notice(
            `${rowNames(clashing)}: no word that we know fits ${clashing.length > 1 ? "these together" : "this"}. If that is a slip, fix it here.`,
          ),
          pastRows(rows, clashing),
        ),
      candidates.length > 1 &&
        candidates.length <= FEW_WORDS &&
        stillPossible("Still possible", candidates.map(capitals)),
    ],
  };
}

/**
 * @param {State} state
 * @returns {PastRow[]}
 */
function pastLetters(state) {
  const letters = [...state.called];
  return letters.map((letter, place) => {
    const called = replaced(letters, place).join("");
    const places = [...state.board].flatMap((sign, at) => (sign === letter ? `${at + 1}` : []));
    return {
      content: () => [
        el("b", {}, capitals(letter)),
        places.length ? ` in place ${listed(places)}` : " not there",
      ],
      edit: () => editRow(state, place, go),
      remove: () => go({ ...state, board: boardOf(state.board, called), called, next: "" }),
    };
  });
}
