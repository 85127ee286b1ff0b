// Follows the tree that a guide has for the player's opening.

import * as Common from "../common";
import type { Data, Tree } from "../contract";
import { TableGame } from "../table/game";
import type { TablePosition, TablePrice } from "../table/types";
import { score } from "./rules";
import type { WordleGuide, WordlePosition } from "./types";
import type { WordleWords } from "./words";

export const chosen = ({ guide }: WordlePosition, data: Data): WordleGuide | undefined =>
  (data.guides as WordleGuide[]).find(({ name }) => name === guide);

/** The data file of the guide's tree that opens as the player did, and whether it is best. */
function fitting(position: WordlePosition, data: Data) {
  const guide = chosen(position, data);
  const opening = position.turns[0]?.guess ?? guide?.opening;
  if (!guide || !Object.hasOwn(guide.openings, opening)) return undefined;
  const standing = guide.standings[guide.openings[opening]];
  // Some trees are the best only once their opening is chosen.
  const proven = standing === "proven" && (position.turns.length > 0 || guide.openingProven);
  return { file: guide.trees[opening], proven };
}

export const files = (position: WordlePosition, data: Data): (string | null | undefined)[] => [
  fitting(position, data)?.file,
  position.turns.length === 0 ? chosen(position, data)?.ranked : null,
];

/** The total of keeping to a tree. It may leave out positions in which the heaviest is best. */
function replay(game: WordleWords, here: TablePosition, tree?: Tree): number {
  if (here.lives === 0 || (!tree && here.secrets.length <= 2)) return game.floor(here);
  const guess = tree?.[0] ?? game.words[here.secrets[0]];
  const totals = game.classes(here.secrets, game.number(guess)).map((secrets) => {
    const next = tree && Common.branch(tree, score(game.words[secrets[0]], guess));
    return replay(game, { secrets, lives: here.lives - 1, probes: [] }, next);
  });
  return game.weigh(here.secrets) + Common.sum(totals);
}

const plays = (tree: Tree, words: string[]): boolean =>
  words.includes(tree[0]) || Common.branches(tree).some((branch) => plays(branch, words));

/**
 * The guide's next move, unless the game has left the guide or has refused a word that it needs.
 */
export function follow(
  position: WordlePosition,
  data: Data,
  game: WordleWords,
  here: TablePosition,
): TablePrice | undefined {
  const { turns, refused } = position;
  const part = fitting(position, data);
  const tree = part && data[part.file]?.tree;
  const node = tree && Common.follow(tree, turns);
  if (!node || (refused.length > 0 && plays(node, refused))) return undefined;
  // A tree is the best only among the words that it was given.
  const exact = part.proven && refused.length === 0;
  return { guess: game.number(node[0]), total: replay(game, here, node), exact };
}

/** The prices of the openings that were searched for the guide, best first. */
export function openings(
  position: WordlePosition,
  data: Data,
  game: WordleWords,
  here: TablePosition,
): TablePrice[] {
  const ranked: [word: string, value: number, lost: number][] =
    data[chosen(position, data)?.ranked ?? ""]?.ranked ?? [];
  const weight = game.weigh(here.secrets);
  return ranked.map(([word, value, lost]) => ({
    guess: game.number(word),
    total: Math.round(value * weight) + Math.round(lost * weight) * TableGame.LOSS,
    exact: false,
  }));
}
