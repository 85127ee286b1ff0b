// The Mastermind play-along page.

const FEW_CODES = 12;

/** @type {Codebook | undefined} */
let codebook;

const go = start({ read: readState, write: writeState, view });
const now = () => readState(addressNow());

/**
 * @param {State} state
 * @returns {Promise<View>}
 */
async function view(state) {
  const { guide, turns } = state;
  remember(CHOSEN_BOX, guide.name);
  const book = (codebook = codebook?.box === guide.box ? codebook : new Codebook(guide.box));
  const [candidates, rows] = [book.candidates(turns), pastTurns(state)];
  let main;
  if (candidates.length === 0) {
    main = clashView(rows, await clash(turns, (some) => book.candidates(some).length > 0));
  } else if (turns.some((turn) => turn.reply === winningReply(guide.box))) {
    const spoken = `Solved in ${plural(turns.length, "guess", "guesses")}.`;
    main = {
      spoken,
      parts: [el("p", { id: "move" }, showCode(guide, book.codes[candidates[0]])), notice(spoken)],
    };
  } else {
    main = await moveView(state, book, candidates);
  }
  const undo = () => go({ guide, turns: state.next ? turns : turns.slice(0, -1), next: "" });
  const tools = row(
    undoButton(turns.length > 0 || state.next !== "", undo),
    button("New game", () => go({ guide, turns: [], next: "" }, "anew")),
    !guide.digits && button("Colours", () => editColours(guide.box, () => go(state))),
  );
  return {
    tables: `${guide.name}/index.html`,
    ...main,
    parts: [kept("box", guide.name, () => boxChoice(guide)), ...main.parts, tools, gameSoFar(rows)],
  };
}

/** @param {BoxGuide} guide */
function boxChoice(guide) {
  const options = BOX_GUIDES.map(
    ({ name, title, box }) =>
      /** @type {[string, string]} */ ([name, `${title} (${box.pegs}×${box.colours})`]),
  );
  return row(
    choice("Box", options, guide.name, (name) => {
      const other = guideNamed(BOX_GUIDES, name);
      const sameBox = JSON.stringify(other.box) === JSON.stringify(guide.box);
      go({ guide: other, turns: sameBox ? now().turns : [], next: "" }, "anew");
    }),
  );
}

/**
 * @param {State} state
 * @param {Codebook} book
 * @param {Int32Array} candidates
 * @returns {Promise<View>}
 */
async function moveView(state, book, candidates) {
  const { guide, turns, next } = state;
  /** @type {Advice} */
  const advice = next
    ? { guess: next, standing: "your own guess" }
    : await advise(guide, book, turns, candidates);
  const { guess } = advice;
  const classes = book.classes(candidates, guess);
  const atMost = advice.atMost ?? (candidates.length === 1 && !next ? 1 : 0);
  const [secret, more] = [guide.digits ? "number" : "code", turns.length ? "more " : ""];
  const odds = [
    `${plural(candidates.length, secret)} left`,
    atMost
      ? `${plural(atMost, `${more}guess`, `${more}guesses`)} at most`
      : `at most ${plural(Math.max(...classes.values()), secret)} after this`,
    advice.standing,
  ].join(" · ");
  const probe = classes.has(winningReply(guide.box)) ? "" : "This guess cannot win. ";
  const own = () =>
    editTurn("What did you play?", guide, { guess: next, reply: "" }, (turn) =>
      go({ ...state, next: turn.guess }),
    );
  return {
    spoken: `Guess ${turns.length + 1}: play ${codeWords(guide, guess)}. ${probe}${odds}`,
    tables: `${(advice.guide ?? guide).name}/index.html`,
    shown: () => offerReplies(state, guess, classes),
    parts: [
      el("p", { id: "move", style: `--pegs: ${guide.box.pegs}` }, showCode(guide, guess)),
      el("p", { id: "odds" }, odds),
      el(
        "h2",
        { class: "prompt" },
        `${probe}Tap the reply${probe ? "" : ` to guess ${turns.length + 1}`}`,
      ),
      kept("replies", guide.name, () => replyPad(guide)),
      row(button("I played something else", own)),
      advice.trouble && notice(advice.trouble),
      candidates.length <= FEW_CODES &&
        stillPossible(
          "Still possible",
          [...candidates].map((number) => showCode(guide, book.codes[number])),
        ),
    ],
  };
}

/** @param {BoxGuide} guide */
function replyPad(guide) {
  /** @param {string} reply */
  const key = (reply) =>
    el("button", { type: "button", "data-key": reply }, showReply(guide, reply));
  return el(
    "div",
    { id: "replies", class: "key-pegs", style: `--across: ${guide.box.pegs + 1}` },
    ...allReplies(guide.box).map((replies) => row(...replies.map(key))),
  );
}

/**
 * An impossible reply can still be tapped: the slip may be in an earlier row, which we then find.
 * @param {State} state
 * @param {string} guess
 * @param {Map<string, number>} classes
 */
function offerReplies({ guide, turns }, guess, classes) {
  for (const key of byId("replies").querySelectorAll("button")) {
    const reply = key.dataset.key ?? "";
    key.classList.toggle("dimmed", !classes.has(reply));
    key.setAttribute(
      "aria-label",
      replyWords(guide, reply) + (classes.has(reply) ? "" : ", impossible"),
    );
    key.onclick = () =>
      go({ guide, turns: [...turns, { guess, reply }].slice(-MAX_ROWS), next: "" });
  }
}

/**
 * @param {State} state
 * @returns {PastRow[]}
 */
function pastTurns(state) {
  const { guide, turns } = state;
  return turns.map((turn, place) => ({
    content: () => [showCode(guide, turn.guess), showReply(guide, turn.reply)],
    edit: () =>
      editTurn(`Row ${place + 1}`, guide, turn, (fixed) =>
        go({ ...state, turns: replaced(turns, place, fixed) }),
      ),
    remove: () => go({ ...state, turns: replaced(turns, place) }),
  }));
}
