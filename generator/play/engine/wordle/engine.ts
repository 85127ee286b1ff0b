// Wordle's engine: a guide's move while the game follows one, and every move priced.

import { clash } from "../common";
import type { Candidate, Data, Turn, Wanted } from "../contract";
import * as Random from "../random";
import { TableGame } from "../table/game";
import { TablePrices } from "../table/prices";
import type { TablePrice } from "../table/types";
import * as Guides from "./guides";
import * as Lists from "./lists";
import { brokenHint, possible, winningReply } from "./rules";
import type { WordleAnalysis, WordleList, WordlePosition } from "./types";

type Found = NonNullable<ReturnType<typeof Lists.lookUp>>;

const WORK = {
  table: 6e6,
  best: 11e6,
  nextBest: 10e6,
  oneMove: 20e6,
  lines: 4e6,
  perSecret: 1400,
};
/** With no more candidates than this, the complete search may take as long as a player will wait. */
const FEW = 40;
/** Openings are priced for the list of moves until they have met this many secrets in all. */
const OPENING_SECRETS = 60_000;
const AMPLE = { ...WORK, table: Infinity, best: 1e9, oneMove: 1e9 };

const usedMark = ({ used }: WordleList, word: string) =>
  used?.includes(word) ? { used: true as const } : {};

function needs(position: WordlePosition, data: Data) {
  const { missing } = Lists.chain(position, data);
  const list = missing && !Lists.lookUp(position, data) ? missing : "";
  return [list, ...Guides.files(position, data)].flatMap((name) => name || []);
}

function analyse(position: WordlePosition, data: Data, wanted: Wanted): WordleAnalysis {
  const { turns, length, maxGuesses } = position;
  const lives = Math.max(maxGuesses - turns.length, 0);
  const found = Lists.lookUp(position, data);
  const count = found?.here.secrets.length ?? 0;
  const about = { count, lives, ...(found?.widened && { widened: true }) };
  const none: WordleAnalysis = { ...about, standing: "proven", moves: [] };
  if (!found && !possible(turns, length)) {
    return { ...none, clash: clash(turns, (some) => possible(some, length)) };
  }
  const won = turns.slice(0, maxGuesses).some(({ reply }) => reply === winningReply(length));
  if (won) return { ...none, count: 1, outcome: "won" };
  if (lives === 0) return { ...none, outcome: "lost" };
  if (found) return { ...about, ...priced(position, data, found, wanted) };
  const listed = (some: Turn[]) => Boolean(Lists.lookUp({ ...position, turns: some }, data));
  // A page whose words could not be downloaded still knows its guide's opening.
  const opening = turns.length === 0 && Guides.chosen(position, data)?.opening;
  const known = opening && !position.refused.includes(opening);
  const moves = known ? [{ guess: opening, value: null, exact: false }] : [];
  return { ...about, standing: "best-found", moves, unlisted: clash(turns, listed) };
}

function priced(
  position: WordlePosition,
  data: Data,
  found: Found,
  { top, moves }: Wanted,
): Pick<WordleAnalysis, "standing" | "advice" | "moves"> {
  const { game, here, list, widened, reweighted } = found;
  const small = here.secrets.length <= FEW;
  const prices = new TablePrices(game, here, small ? AMPLE : WORK);
  const planned = widened ? undefined : Guides.follow(position, data, game, here);
  const opening = !small && position.turns.length === 0;
  // Used answers leave the opening as it is. Its new price is a long search, so it waits to be asked for.
  if (opening && planned && reweighted && top === 1 && moves.length === 0) {
    const guess = game.words[planned.guess];
    return { standing: "best-found", advice: guess, moves: [{ guess, value: null, exact: false }] };
  }
  const { guess: advice, exact: proven } =
    (opening && byOpenings(position, data, found, prices, planned, { top, moves })) ||
    (planned && !small && !reweighted
      ? byGuide(prices, planned, top)
      : bySearch(prices, planned, top));
  const legal = moves.filter((word) => !(position.hard && brokenHint(position.turns, word)));
  const asked = [advice, ...legal.map((word) => game.number(word))];
  const shown = prices
    .listed(top, asked)
    .filter(({ guess }) => asked.includes(guess) || !list.hidden?.includes(game.words[guess]));
  const weight = game.weigh(here.secrets);
  const ranked = opening && !reweighted ? Guides.openings(position, data, game, here) : [];
  return {
    standing: proven ? "proven" : "best-found",
    advice: game.words[advice],
    moves: shown.map(({ guess, total, exact }) => ({
      guess: game.words[guess],
      value: (total % TableGame.LOSS) / weight,
      lost: Math.floor(total / TableGame.LOSS) / weight,
      exact,
      ...(ranked.some((move) => move.guess === guess) && { searched: true }),
      ...usedMark(list, game.words[guess]),
    })),
  };
}

/** The best move that the search finds. A guide's move wins a tie, and its tree is one more line. */
function bySearch(prices: TablePrices, planned: TablePrice | undefined, top: number): TablePrice {
  const proven = prices.rankBest(top);
  if (planned) {
    const searched = prices.of(planned.guess);
    prices.ranking.prefer(planned.total < searched.total ? { ...planned, exact: false } : searched);
  }
  return { ...prices.ranking.moves[0], exact: proven };
}

/** On a large set, the guide's own search was far longer than this one can be. */
function byGuide(prices: TablePrices, planned: TablePrice, top: number): TablePrice {
  if (top > 1) prices.rankBest(top);
  prices.ranking.prefer(planned);
  return planned;
}

/**
 * The first of the openings that came with the guide or the list, if there are any. It stays a good
 * one when the player's used words change the weights, but the prices that came with it do not hold.
 */
function byOpenings(
  position: WordlePosition,
  data: Data,
  { game, here, list, reweighted }: Found,
  prices: TablePrices,
  planned: TablePrice | undefined,
  { top, moves }: Wanted,
) {
  const { ranking } = prices;
  const accepted = (word: string) => word && !position.refused.includes(word);
  const searched = reweighted ? [] : Guides.openings(position, data, game, here);
  const wanted = (guess: number) => game.mayName(guess) || moves.includes(game.words[guess]);
  ranking.moves = searched.filter(({ guess }) => accepted(game.words[guess]) && wanted(guess));
  let first = planned && reweighted ? prices.of(planned.guess) : planned;
  if (first) ranking.prefer(first);
  const suggested = (list.openings ?? "").split(" ").filter(accepted);
  first ??= ranking.moves.find(({ guess }) => game.mayName(guess));
  for (const word of suggested.slice(0, Math.ceil(OPENING_SECRETS / here.secrets.length))) {
    if (ranking.moves.length >= top) break;
    const move = prices.of(game.number(word));
    first ??= move;
    ranking.add(move);
  }
  return first && { ...first, exact: first === planned && planned.exact };
}

function candidates(
  position: WordlePosition,
  data: Data,
  limit: number,
): (Candidate & { used?: true })[] {
  const found = Lists.lookUp(position, data);
  if (!found) return [];
  const { game, here, list } = found;
  const weight = game.weigh(here.secrets);
  const hidden = new Set(list.hidden);
  return here.secrets
    .filter((word) => !hidden.has(game.words[word]))
    .slice(0, limit)
    .map((word) => ({
      secret: game.words[word],
      chance: game.weight(word) / weight,
      ...usedMark(list, game.words[word]),
    }));
}

/** A word that people know, picked by weight. */
function secret(position: WordlePosition, data: Data, seed: string): string {
  const found = Lists.lookUp(position, data);
  if (!found) return "";
  const { game, here, list } = found;
  const hidden = new Set(list.hidden);
  const fit = here.secrets.filter((word) => game.mayName(word) && !hidden.has(game.words[word]));
  const words = fit.length > 0 ? fit : here.secrets;
  const bundled = typeof position.list === "string" && position.list.startsWith("lists/");
  const rarest = bundled ? Random.rarestFamiliar(candidates(position, data, Infinity)) : 0;
  const weight = game.weigh(here.secrets);
  const common = words.filter((word) => game.weight(word) / weight >= rarest);
  const random = Random.seeded(seed);
  const pick = (some: number[]) => Random.pick(random, some, (word) => game.weight(word));
  const first = pick(words);
  // Drawing again, and not from a shorter list, leaves an old link the common word that it had.
  return game.words[common.includes(first) ? first : (pick(common) ?? first)];
}

const countLeft = (position: WordlePosition, data: Data) =>
  Lists.lookUp(position, data)?.here.secrets.length ?? 0;

/** Whether each word is on the position's list. */
function areListed(position: WordlePosition, data: Data, words: string[]): boolean[] {
  const { lists } = Lists.chain(position, data);
  const listed = new Set(lists.flatMap((list) => `${list.words} ${list.guesses}`.split(" ")));
  return words.map((word) => listed.has(word));
}

export const wordleEngine = {
  objective: "guesses" as const,
  needs,
  analyse,
  candidates,
  count: countLeft,
  areListed,
  secret,
};
