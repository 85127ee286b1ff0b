// Building the page. Text always goes in as text, never as HTML.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | ((event: Event) => void)>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes A function is a listener; false leaves the attribute out.
 * @param {...Child} children
 */
function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

/**
 * As `replaceChildren`, but a child that stays is left in place, and so keeps its layout.
 * @param {HTMLElement} parent
 * @param {(Node | string)[]} children
 */
function putChildren(parent, children) {
  for (const old of [...parent.childNodes]) if (!children.includes(old)) old.remove();
  children.forEach((child, place) => {
    const there = parent.childNodes[place];
    if (!there) parent.append(child);
    else if (there !== child) there.before(child);
  });
}

/** @type {Map<string, {key: string, part: HTMLElement}>} */
const keptParts = new Map();

/**
 * The same part as last time, unless its key has changed: laying out menus and key pegs anew
 * would slow each move. Its listeners outlive the position, so they must read it from the address.
 * @param {string} name
 * @param {string} key
 * @param {() => HTMLElement} build
 */
function kept(name, key, build) {
  const old = keptParts.get(name);
  if (old?.key === key) return old.part;
  const part = build();
  part.addEventListener("change", () => keptParts.delete(name));
  keptParts.set(name, { key, part });
  return part;
}

/** @param {Child[]} children */
const present = (children) => children.flatMap((child) => child || []);

/**
 * @param {Child} label
 * @param {() => void} click
 * @param {Attributes} attributes
 */
const button = (label, click, attributes = {}) =>
  el("button", { type: "button", click, ...attributes }, label);

/** @param {...Child} children */
const row = (...children) => el("div", { class: "row" }, ...children);

/** @param {...Child} children */
const notice = (...children) => el("p", { class: "notice" }, ...children);

/**
 * @param {string} label
 * @param {[string | number, string][]} options Each value with its text.
 * @param {string | number} chosen
 * @param {(value: string) => void} change
 */
function choice(label, options, chosen, change) {
  const select = el(
    "select",
    { "data-key": label, change: () => change(select.value) },
    ...options.map(([value, text]) => el("option", { value, selected: value === chosen }, text)),
  );
  return el("label", {}, el("span", {}, label), select);
}

/**
 * @param {string} label
 * @param {number} first
 * @param {number} last
 * @param {number} chosen
 * @param {(value: number) => void} change
 */
function numberChoice(label, first, last, chosen, change) {
  const options = range(first, last).map((n) => /** @type {[number, string]} */ ([n, `${n}`]));
  return choice(label, options, chosen, (value) => change(Number(value)));
}

/**
 * @param {string} value
 * @param {Attributes} attributes
 */
const textBox = (value, attributes = {}) =>
  el("input", {
    value,
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    ...attributes,
  });

/**
 * A form in a dialog. If `save` throws a PlayerError, the form stays open and shows why.
 * @param {string} title
 * @param {Child[]} fields
 * @param {() => void} save
 */
function ask(title, fields, save) {
  const problem = el("p", { class: "problem", role: "alert" });
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    try {
      save();
      dialog.close();
    } catch (error) {
      if (!(error instanceof PlayerError)) throw error;
      problem.textContent = error.message;
    }
  };
  const buttons = row(
    el("button", { class: "primary" }, "Save"),
    button("Cancel", () => dialog.close()),
  );
  const form = el("form", { submit }, el("h2", {}, title), ...fields, problem, buttons);
  const dialog = el("dialog", { "aria-label": title, close: () => dialog.remove() }, form);
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * @typedef {object} PastRow
 * @property {() => Child[]} content Made anew each time, since a row may show in two places.
 * @property {() => void} edit
 * @property {() => void} remove
 */

/**
 * The game so far, or only the rows with the given places.
 * @param {PastRow[]} rows
 * @param {number[]} places
 */
function pastRows(rows, places = range(0, rows.length - 1)) {
  const items = places.map((place) => {
    const { content, edit, remove } = rows[place];
    return el(
      "li",
      { value: place + 1 },
      el("span", { class: "number" }, `${place + 1}`),
      el("span", { class: "turn" }, ...content()),
      button("Edit", edit, { "aria-label": `Edit row ${place + 1}` }),
      button("×", remove, { "aria-label": `Remove row ${place + 1}` }),
    );
  });
  return items.length > 0 && el("ol", { class: "rows" }, ...items);
}

/** @param {PastRow[]} rows */
const gameSoFar = (rows) =>
  rows.length > 0 &&
  el("section", { id: "so-far" }, el("h2", {}, "The game so far"), pastRows(rows));

/**
 * @param {string} title
 * @param {Child[]} secrets
 */
const stillPossible = (title, secrets) =>
  el(
    "section",
    { id: "left" },
    el("h2", {}, title),
    el("ul", { class: "secrets" }, ...secrets.map((secret) => el("li", {}, secret))),
  );

/** @param {number[]} places */
const rowNames = (places) =>
  `${places.length === 1 ? "Row" : "Rows"} ${listed(places.map((place) => `${place + 1}`))}`;

/**
 * What to show in place of a move when rows contradict each other.
 * @param {PastRow[]} rows
 * @param {number[]} places
 * @returns {View}
 */
function clashView(rows, places) {
  const how = ["be true", "both be true"][places.length - 1] ?? "all be true";
  const spoken = `${rowNames(places)} cannot ${how}. Check against your game, and fix the slip.`;
  return {
    spoken,
    parts: [el("section", { id: "clash" }, notice(spoken), pastRows(rows, places))],
  };
}

/** @param {string[]} names */
const listed = (names) => new Intl.ListFormat("en-GB").format(names);

/**
 * @param {number} count
 * @param {string} one
 */
const plural = (count, one, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/**
 * A share that never rounds to none or to all: those must mean never and always.
 * @param {number} part
 * @param {number} whole
 */
function percent(part, whole) {
  const share = Math.round((100 * part) / whole);
  if (share === 0 && part > 0) return "under 1%";
  return share === 100 && part < whole ? "over 99%" : `${share}%`;
}
