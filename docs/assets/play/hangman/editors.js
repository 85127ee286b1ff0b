// The board on the screen, and the forms that change a letter or the whole game.

/**
 * The board as buttons: tapping a blank puts the letter there, or takes it off again.
 * @param {string} board It may already show the letter.
 * @param {() => string} letter
 * @param {() => void} changed
 * @returns {[HTMLElement, () => string, () => void]} The buttons, a way to read the board as it
 *   stands, and a way to show that the letter has changed.
 */
function blanksFor(board, letter, changed = () => {}) {
  const signs = [...board];
  const marked = signs.map((sign) => sign === letter());
  const show = () =>
    cells.forEach((cell, place) => {
      if (!cell.matches("button")) return;
      cell.setAttribute("aria-pressed", `${marked[place]}`);
      cell.textContent = marked[place] ? capitals(letter()) : BLANK;
    });
  /** @type {HTMLElement[]} */
  const cells = signs.map((sign, place) => {
    if (sign !== BLANK && !marked[place]) return el("span", {}, capitals(sign));
    const tap = () => {
      marked[place] = !marked[place];
      signs[place] = BLANK;
      show();
      changed();
    };
    return button("", tap, { "aria-label": `Place ${place + 1}` });
  });
  show();
  const read = () => signs.map((sign, place) => (marked[place] ? letter() : sign)).join("");
  // Eight targets of 44 px fill a phone. A longer word is cut into even lines.
  const style = `--across: ${Math.ceil(signs.length / Math.ceil(signs.length / 8))}`;
  return [
    el("div", { class: "blanks", role: "group", "aria-label": "The word", style }, ...cells),
    read,
    show,
  ];
}

/** @param {HTMLInputElement} input */
function letterIn(input) {
  const letter = tidy(input.value.trim());
  if (!isLetter(letter)) throw new PlayerError("Type one letter.");
  return letter;
}

/**
 * @param {State} state
 * @param {(state: State) => void} save
 */
function editNext(state, save) {
  const input = textBox("");
  ask("What did you call?", [el("label", {}, el("span", {}, "Letter"), input)], () =>
    save(checkState({ ...state, next: letterIn(input) })),
  );
}

/**
 * @param {State} state
 * @param {number} place
 * @param {(state: State) => void} save
 */
function editRow(state, place, save) {
  const letters = [...state.called];
  const input = textBox(letters[place], { input: () => show() });
  const [blanks, read, show] = blanksFor(state.board, () => tidy(input.value.trim()));
  const fields = [
    el("label", {}, el("span", {}, "Letter"), input),
    el("p", {}, "Mark where it shows:"),
    blanks,
  ];
  ask(`Row ${place + 1}`, fields, () => {
    const called = replaced(letters, place, letterIn(input)).join("");
    save(checkState({ ...state, board: read(), called, next: "" }));
  });
}

/**
 * @param {State} state
 * @param {(state: State) => void} save
 */
function editGame(state, save) {
  const [shown, missed] = [
    textBox(state.board),
    textBox(missesOf(state.board, state.called).join("")),
  ];
  const fields = [
    el(
      "label",
      { class: "above" },
      el("span", {}, "The board: one word, with _ for a blank"),
      shown,
    ),
    el("label", { class: "above" }, el("span", {}, "The letters that missed"), missed),
  ];
  ask("A game in progress", fields, () => {
    // Phones turn two hyphens into a dash, and three dots into one sign.
    const typed = tidy(shown.value).replaceAll("…", "...").replaceAll("—", "--");
    const board = typed.replace(/\s/g, "").replace(/[-.?*]/g, BLANK);
    const misses = [...tidy(missed.value).replace(/[\s,]/g, "")];
    const both = misses.find((letter) => isLetter(letter) && board.includes(letter));
    if (both)
      throw new PlayerError(
        `${capitals(both)} is on the board and among the misses. Take it out of one.`,
      );
    const called = [...new Set([...board.replaceAll(BLANK, ""), ...misses])].join("");
    save(checkState({ ...state, board, called, next: "" }));
  });
}
