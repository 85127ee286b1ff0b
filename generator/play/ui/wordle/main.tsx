// The Wordle page.

import { PlayerError } from "../../engine/common";
import type { Turn } from "../../engine/contract";
import { listed, plural } from "../../engine/format";
import { brokenRule } from "../../engine/wordle/reasons";
import { score, winningReply } from "../../engine/wordle/rules";
import { spell } from "../../engine/wordle/spelling";
import type { WordleAnalysis } from "../../engine/wordle/types";
import { missingList } from "../forms/list";
import type { Commentary, GuideTables } from "../game";
import { MAX_ROWS } from "../page/address";
import { missingFiles } from "../page/analyst";
import { rowNames } from "../page/line";
import { isMarked, padded } from "../rows/marks";
import { byTurns } from "../rows/turns";
import { start } from "../start";
import { Board, onKey, Pad, Piece, Replies, UsualOpening } from "./board";
import { FinishedGame, Screenshot } from "./bringing";
import { hasAccents, isBundled, OwnWords, Settings, UsedAnswers } from "./settings";
import * as states from "./state";
import { marksOf, type State, type WordScene } from "./state";

function complete(state: State, entry: Turn): Turn {
  const { length, hard, turns } = state;
  if ([...spell(entry.guess, state)].length < length) return { guess: "", reply: "" };
  const guess = states.guessIn(state, entry.guess);
  const broken = hard && brokenRule(turns, guess);
  if (broken) throw new PlayerError(`${broken}.`);
  const reply = padded(marksOf(state), entry.reply, length);
  return { guess, reply: isMarked(marksOf(state), reply, length) ? reply : "" };
}

function heading(state: State) {
  const { guide, language, length, hard, own, used, refused } = state;
  const words = own?.list
    ? "My list"
    : isBundled(guide)
      ? states.LANGUAGES[language ?? "en"]
      : guide.title;
  const said = [
    words,
    plural(length, state.entry === "word" ? "letter" : "sign"),
    hasAccents(state) && (state.accents === "ignored" ? "accents ignored" : "accents count"),
    hard && "hard mode",
    used && plural(used.length, "used answer"),
    !own && guide.used && `answers used up to ${guide.used.date}`,
    refused.length > 0 && `without ${listed(refused).toUpperCase()}`,
  ];
  return { title: guide.game, settings: said.filter(Boolean).join(", ") };
}

function listRanOut({ own, entry }: State, { widened, unlisted, outcome }: WordleAnalysis) {
  if (outcome || missingFiles().length > 0) return undefined;
  if (widened)
    return `Check the colours: no word on ${own ? "your" : "the usual"} list fits. If they are right, play this rarer word.`;
  return (
    unlisted &&
    `Check the colours: no ${entry} that the page knows fits ${rowNames(unlisted)}. Tap a row to correct it.`
  );
}

/** The search tries only these guesses, and a rarer one may do a little better. */
function playing({ own, guide, entry }: State) {
  if (entry === "equation") return " and you play only possible answers";
  return !own?.list && isBundled(guide) ? " and you play words that most people know" : "";
}

function commentary(scene: WordScene, analysis: WordleAnalysis): Commentary {
  const { state, entry, change, show, marking } = scene;
  const { own, hard, refused, length } = state;
  const refuse = (words: string[]) =>
    change({ ...state, refused: [...new Set(words)].slice(-MAX_ROWS) });
  const list = analysis.widened ? "the wider list" : own?.list ? "your list" : "our list";
  return {
    condition: `${hard ? "in hard mode, " : ""}if the answer is on ${list}${playing(state)}`,
    warning: missingList(own, show) || listRanOut(state, analysis),
    shortcut: <UsualOpening {...scene} />,
    moves: marking && (
      <p class="links">
        {[...entry.guess].length === length && (
          <button class="link" onClick={() => refuse([...refused, entry.guess])}>
            My game does not accept {entry.guess.toUpperCase()}
          </button>
        )}
        {refused.length > 0 && (
          <button class="link" onClick={() => refuse([])}>
            Allow {listed(refused).toUpperCase()} again
          </button>
        )}
      </p>
    ),
  };
}

function tables(state: State): GuideTables {
  const guide = states.guideOf(state);
  if (!guide) return { home: "index.html" };
  const opening = state.turns[0]?.guess ?? guide.opening;
  const stem = Object.hasOwn(guide.tables, opening) ? guide.tables[opening] : undefined;
  return { home: `${guide.name}/index.html`, stem, turns: state.turns };
}

const rows = byTurns((state: State) => winningReply(state.length));

start<State, WordleAnalysis>({
  ...rows,
  read: states.read,
  write: states.write,
  position: states.position,
  restart: states.restart,
  isMove: (state, place) => place < state.guide.maxGuesses && rows.isMove(state, place),
  complete,
  replyTo: (_, guess, secret) => score(secret, guess),
  // The site's own secrets know nothing of what the real game has used.
  practice: (state, _, daily) =>
    daily
      ? states.firstGame(states.GUIDES.find(({ game }) => game === state.guide.game))
      : { ...states.emptied(state), used: undefined, once: Boolean(state.used) },
  heading,
  terms: ({ entry }) => ({ secret: entry }),
  commentary,
  tables,
  forms: ({ state }) => ({
    settings: { title: "Settings", Body: Settings },
    picture: { title: "Use a screenshot", shortcut: "Use a screenshot", Body: Screenshot },
    result: { title: "Review my game", shortcut: "Review my game", Body: FinishedGame },
    ...(state.entry === "word" && {
      used: { title: "Answers already used", Body: UsedAnswers },
      list: { title: "My own list", Body: OwnWords },
    }),
  }),
  Board,
  Replies,
  Pad,
  onKey,
  Piece,
});
