// Runs a game. The address is the only state: a move changes it, and every change redraws.

/**
 * @typedef {object} View
 * @property {Child[]} parts
 * @property {string} spoken What a screen reader announces.
 * @property {() => void} [shown] Runs only if no later move has overtaken this one.
 * @property {string} [tables] The address of the guide that goes with this position.
 */

/**
 * @template State
 * @typedef {object} Game
 * @property {(address: URLSearchParams) => State} read Throws a PlayerError on a damaged link.
 * @property {(state: State) => string} write
 * @property {(state: State) => Promise<View>} view
 */

const addressNow = () => new URLSearchParams(location.hash.slice(1));

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template State
 * @param {Game<State>} game
 * @returns {(state: State, how?: "quietly" | "anew") => void} Goes to a position. One reached
 *   quietly, such as a half-made choice, gets no place of its own under Back. Anew starts a game.
 */
function start(game) {
  const board = byId("game");
  let drawing = 0;

  async function draw() {
    const mine = ++drawing;
    takeBreath();
    const focus = focusKey();
    board.setAttribute("aria-busy", "true");
    /** @type {View} */
    let view;
    try {
      const state = game.read(addressNow());
      const address = `#${game.write(state)}`;
      if (address !== location.hash) history.replaceState(history.state, "", address);
      view = await game.view(state);
    } catch (error) {
      if (!(error instanceof PlayerError)) throw error;
      view = damagedView(error.message);
    }
    if (mine !== drawing) return;
    putChildren(board, present(view.parts));
    view.shown?.();
    board.setAttribute("aria-busy", "false");
    byId("spoken").textContent = view.spoken;
    byId("tables").setAttribute("href", view.tables ?? "index.html");
    if (mine > 1) restoreFocus(board, focus);
  }

  addEventListener("hashchange", draw);
  followSiteTheme();
  queueMicrotask(draw);
  return (state, how) => {
    // While a move is worked out, the buttons on show belong to the position before it.
    if (board.getAttribute("aria-busy") === "true") return;
    const address = `#${game.write(state)}`;
    if (how === "quietly" || address === location.hash)
      history.replaceState(history.state, "", address);
    else history.pushState(how, "", address);
    if (how !== "quietly") scrollTo(0, 0);
    draw();
  };
}

/**
 * At the start of a game, it brings back the game that this one replaced.
 * @param {boolean} anyMove
 * @param {() => void} takeBack
 */
const undoButton = (anyMove, takeBack) =>
  button("Undo", anyMove ? takeBack : () => history.back(), {
    disabled: !anyMove && history.state !== "anew",
  });

/** @param {string} reason */
function damagedView(reason) {
  const spoken = `This link is damaged. ${reason}`;
  const restart = button("Start a new game", () => (location.hash = "new"), { class: "primary" });
  return { spoken, parts: [notice(spoken), row(restart)] };
}

/** @param {Element | null} element */
const keyOf = (element) =>
  element?.getAttribute("data-key") ?? element?.getAttribute("aria-label") ?? element?.textContent;

const focusKey = () =>
  document.activeElement?.closest("#game") ? keyOf(document.activeElement) : null;

/**
 * Put the keyboard back on the control that it was on, or else at the top of the game.
 * @param {HTMLElement} board
 * @param {string | null | undefined} key
 */
function restoreFocus(board, key) {
  const controls = /** @type {NodeListOf<HTMLElement>} */ (
    board.querySelectorAll("button, select")
  );
  const same = [...controls].find((each) => keyOf(each) === key && !each.matches(":disabled"));
  board.tabIndex = -1;
  (same ?? board).focus({ preventScroll: true });
}

/**
 * A whole number from the address.
 * @param {URLSearchParams} address
 * @param {string} name
 * @param {number} least
 * @param {number} most
 * @param {number} usual
 */
function readNumber(address, name, least, most, usual) {
  const text = address.get(name) ?? `${usual}`;
  if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most) {
    throw new PlayerError(`Its “${name}” should be from ${least} to ${most}, not “${text}”.`);
  }
  return Number(text);
}

/**
 * @param {URLSearchParams} address
 * @param {string} name
 */
function readList(address, name) {
  const items = address.get(name)?.split(",") ?? [];
  if (items.length > MAX_ROWS) throw new PlayerError(`It has more than ${MAX_ROWS} rows.`);
  return items;
}

const MAX_ROWS = 30;

/**
 * @param {URLSearchParams} address
 * @param {string[]} known
 */
function refuseOthers(address, known) {
  const other = [...address.keys()].find((name) => name !== "new" && !known.includes(name));
  if (other !== undefined) throw new PlayerError(`“${other}” means nothing here.`);
}

/** @param {[string, string | number][]} fields Empty ones are left out. */
const writeAddress = (fields) =>
  fields
    .filter(([, value]) => value !== "")
    .map(([name, value]) => `${name}=${encodeURIComponent(value).replaceAll("%2C", ",")}`)
    .join("&");

/** @type {Map<string, string>} Serves for this visit where the browser refuses to store. */
const settings = new Map();

/** @param {string} name */
function remembered(name) {
  try {
    return settings.get(name) ?? localStorage.getItem(name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
function remember(name, value) {
  if (settings.get(name) === value) return;
  settings.set(name, value);
  try {
    localStorage.setItem(name, value);
  } catch {
    // The choice then lasts until the page closes.
  }
}

/** Take the light or dark mode that was chosen on the site's other pages. */
function followSiteTheme() {
  const palette = remembered(`${new URL("..", location.href).pathname}.__palette`);
  if (palette)
    document.documentElement.style.colorScheme = /slate/.test(palette) ? "dark" : "light";
}
