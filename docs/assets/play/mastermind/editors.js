// Pegs on the screen, and the forms that change a guess or the colours.

/** Each colour's class in pegs.css. The first ten are the guides' own, in order. */
const COLOURS = {
  red: "c1",
  blue: "c2",
  yellow: "c3",
  green: "c4",
  white: "c5",
  orange: "c6",
  black: "c7",
  purple: "c8",
  pink: "c9",
  brown: "c0",
  grey: "grey",
  turquoise: "turquoise",
  empty: "empty",
};

/** @typedef {keyof typeof COLOURS} Colour */

/** @param {Box} box */
const coloursKey = (box) => `perfect-play.mastermind.colours.${box.pegs}x${box.colours}`;

/**
 * The player's name for each digit.
 * @param {Box} box
 * @returns {Record<string, Colour>}
 */
function coloursOf(box) {
  const [usual, own] = [Object.keys(COLOURS), remembered(coloursKey(box))?.split(",") ?? []];
  const names = usual.map((name, place) => (usual.includes(own[place]) ? own[place] : name));
  return Object.fromEntries(
    palette(box).map((digit, n) => [digit, /** @type {Colour} */ (names[n])]),
  );
}

/**
 * @param {BoxGuide} guide
 * @param {string} code
 */
function codeWords(guide, code) {
  const colours = coloursOf(guide.box);
  return [...code].map((digit) => (guide.digits ? digit : `${digit} ${colours[digit]}`)).join(", ");
}

/**
 * @param {BoxGuide} guide
 * @param {string} code
 */
function showCode(guide, code) {
  if (guide.digits) return el("span", { class: "code digits" }, code);
  const colours = coloursOf(guide.box);
  const pegs = [...code].map((digit) => el("b", { class: COLOURS[colours[digit]] }, digit));
  return el("span", { class: "code", role: "img", "aria-label": codeWords(guide, code) }, ...pegs);
}

/**
 * @param {BoxGuide} guide
 * @param {string} reply
 */
function replyWords(guide, reply) {
  const [black, white] = keyPegs(reply);
  return guide.digits
    ? `${plural(black, "bull")}, ${plural(white, "cow")}`
    : `${black} black, ${white} white`;
}

/**
 * @param {BoxGuide} guide
 * @param {string} reply
 */
function showReply(guide, reply) {
  const [black, white] = keyPegs(reply);
  if (guide.digits) return el("span", { class: "keys" }, `${black}B ${white}C`);
  const pegs = range(1, black + white).map((n) =>
    el("i", { class: n <= black ? "black" : "white" }),
  );
  return el("span", { class: "keys" }, reply, el("span", {}, ...pegs));
}

/**
 * Ask for a guess, by tapping pegs or by typing, and for its reply too if it has one.
 * @param {string} title
 * @param {BoxGuide} guide
 * @param {Turn} turn
 * @param {(turn: Turn) => void} save
 */
function editTurn(title, guide, { guess, reply }, save) {
  const preview = el("p", { class: "preview" });
  /** @param {string} code */
  const set = (code) => {
    input.value = code;
    const known = [...code].filter((digit) => palette(guide.box).includes(digit));
    preview.replaceChildren(known.length ? showCode(guide, known.join("")) : "");
  };
  const input = textBox(guess, { inputmode: "numeric", input: () => set(input.value) });
  set(guess);
  const keys = palette(guide.box).map((digit) => {
    const add = () => set((input.value.length < guide.box.pegs ? input.value : "") + digit);
    return button(showCode(guide, digit), add, { "aria-label": codeWords(guide, digit) });
  });
  const erase = button("⌫", () => set(input.value.slice(0, -1)), { "aria-label": "Erase a peg" });
  const replies = allReplies(guide.box)
    .flat()
    .map((each) => /** @type {[string, string]} */ ([each, replyWords(guide, each)]));
  const fields = [
    preview,
    el("div", { class: "keypad" }, ...keys, erase),
    el("label", {}, el("span", {}, "Or type it"), input),
    reply && choice("Reply", replies, reply, (chosen) => (reply = chosen)),
  ];
  ask(title, fields, () =>
    save({ guess: checkCode(guide.box, input.value.replace(/[\s,]/g, "")), reply }),
  );
}

/**
 * @param {Box} box
 * @param {() => void} done
 */
function editColours(box, done) {
  const colours = coloursOf(box);
  const names = Object.keys(COLOURS).map((name) => /** @type {[string, string]} */ ([name, name]));
  const fields = palette(box).map((digit) =>
    choice(
      `Colour ${digit}`,
      names,
      colours[digit],
      (name) => (colours[digit] = /** @type {Colour} */ (name)),
    ),
  );
  ask("The colours in your box", [el("div", { class: "pairs" }, ...fields)], () => {
    const chosen = palette(box).map((digit) => colours[digit]);
    const twice = chosen.find((name, place) => chosen.indexOf(name) < place);
    if (twice) throw new PlayerError(`Two of them are ${twice}. Give each its own colour.`);
    remember(coloursKey(box), chosen.join(","));
    done();
  });
}
