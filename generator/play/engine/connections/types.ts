// Items are the letters A to P. Inside the engine, a group or a guess is a bit mask of them.

import type { Analysis, Guide, Move } from "../contract";

export type ConnectionsReply = "correct" | "one-away" | "wrong";

/** "together" and "apart" are sure. The other two say "together" with less confidence. */
export type ConnectionsHunch = "together" | "probably" | "maybe" | "apart";

/** Something that the player knows: a guess with its reply, or a hunch. */
export interface ConnectionsClue {
  items: string;
  kind: ConnectionsReply | ConnectionsHunch;
  /** A catalog's hunch may have a confidence of its own. */
  confidence?: number;
}

export interface ConnectionsPosition {
  /** The guide that the player chose, if any. */
  guide?: string;
  /** How many there were before the first clue. */
  items: number;
  /** What is left now. */
  lives: number;
  clues: ConnectionsClue[];
  /** The tiles, if their meanings are to weight the groups. */
  words?: string[];
  /** The `id` of each link of which the player has said "not this link". */
  rejected?: string[];
}

export type ConnectionsLinkKind =
  /** They can mean the same. */
  | "synonyms"
  /** They are things of one kind, or parts of one thing. */
  | "category"
  /** They have to do with one thing. */
  | "topic"
  /** Each goes before or after one word. */
  | "phrase"
  /** Each hides a word, or is one with a letter changed, or is an anagram of one. */
  | "spelling"
  /** Each sounds like another word. */
  | "sound"
  /** The meanings are close, whether or not a word is known that they are close to. */
  | "meaning";

/** Why four tiles may go together. It is named only if it is likely, should they be a group. */
export interface ConnectionsLink {
  /** For `rejected`, and so for an address. It may hold spaces and punctuation, but no comma. */
  id: string;
  kind: ConnectionsLinkKind;
  /** In a player's words, to follow a colon: "kinds of fish", "each goes before BALL". */
  text: string;
  /** For wordplay and phrases, what each tile makes, in the order of the guess: "FOOT BALL". */
  readings?: string[];
  /** That the four are a group and this is why. Close meanings and red herrings have none. */
  chance?: number;
  /** The items of which the link is only inferred, since no source records it. */
  guessed: string;
  /** The other unsolved items that have this link too. */
  others: string;
}

export interface ConnectionsGroup {
  guess: string;
  /** That it is a group. */
  chance: number;
  /** Missing without words, and where nothing is known to join them. */
  link?: ConnectionsLink;
}

/** A link of four tiles or more, some of which seem to belong elsewhere. */
export interface ConnectionsHerring {
  link: ConnectionsLink;
  /** All the unsolved items that have it. */
  items: string;
  /** Those that the likeliest board puts elsewhere: all of them, if it does not use the link. */
  decoys: string;
}

/** Why the advice is not the likeliest group. With words, that is so only for a clear gain. */
export interface ConnectionsDetour {
  /** The likeliest group. Its `value` is the chance to win by playing it now. */
  plain: ConnectionsMove;
  /** For each reply that the advice can get: its chance, and the likeliest group after it. */
  tells: { reply: ConnectionsReply; chance: number; next?: ConnectionsGroup }[];
}

export interface ConnectionsGuide extends Guide {
  start: {
    items: number;
    lives: number;
    played: [string, ConnectionsReply][];
    together: string[];
    apart: string[];
    likely?: Record<string, number>;
  };
  possibleOnly: boolean;
}

export interface ConnectionsBoard {
  groups: number[];
  weight: number;
}

/** The boards that fit some clues. */
export interface ConnectionsCensus {
  count: number;
  weight: number;
  /** By mask, the weight of the boards that have that group. */
  withGroup: Float64Array;
  /** The heaviest first. With sixteen items, light boards may be left out. */
  boards: ConnectionsBoard[];
}

/** A move whose value is known. */
export interface ConnectionsMove extends Move {
  value: number;
  /** That it is a group. */
  chance: number;
  link?: ConnectionsLink;
}

export interface ConnectionsChances {
  /** The likeliest groups. */
  groups: ConnectionsGroup[];
  /** How many groups share the highest chance. */
  tied: number;
  /** Sets of items that share a group on every board. */
  together: string[];
  /** An item, and then later ones that share its group on no board. */
  apart: string[];
  /** For each clue, the chance that its items share a group. */
  held: number[];
}

export interface ConnectionsAnalysis extends Analysis, ConnectionsChances {
  moves: ConnectionsMove[];
  /** The places of sure hunches without which the clues fit again. They are the `clash` too. */
  refuted?: number[];
  /** Whether meanings weight the groups, and the items whose meaning is not known. */
  meanings: boolean;
  unknown: string;
  probes: boolean;
  /** The advice comes from a guide's tree. */
  planned?: boolean;
  /** With meanings: which puzzles the chances hold for. */
  scope?: string;
  /** To be said before any advice, where the words tell the page little. */
  caution?: string;
  /** With meanings: the unsolved groups of the likeliest board, the surest first, and its chance. */
  board?: { groups: ConnectionsGroup[]; chance: number };
  /** With meanings: the most tempting first. */
  herrings?: ConnectionsHerring[];
  detour?: ConnectionsDetour;
}

export type ConnectionsReplies = Record<ConnectionsReply, number>;

/** What a guess would meet. */
export interface ConnectionsOutlook {
  chances: ConnectionsReplies;
  /** The replies that agree with the earlier ones, whatever the hunches say. */
  possible: ConnectionsReply[];
  link?: ConnectionsLink;
}

/** A word in a shard of the lexicon. solvers/connections/meanings/reading.py packs it. */
export interface ConnectionsEntry {
  /** Its vectors from two models, one that draws things of a kind together, and its senses'. */
  v: string[];
  /** A digit for each trait. */
  t: string;
  /** Its links, packed. */
  l: string;
  /** Its homophones. */
  h: string[];
}

/** A kind of wordplay. It costs strength as far as it finds words by chance. */
export interface ConnectionsPlay {
  family: string;
  cost: number;
  text: string;
}

/** The data that every position with words needs. */
export interface ConnectionsCore {
  /** By number, a digit for the source and then the wordings, with a bar between them. */
  links: string[];
  /** The words that wordplay looks for, with their links. */
  hidden: Record<string, string>;
  plays: Record<string, ConnectionsPlay>;
  /** The chance from which a link is named, should its tiles be a group. */
  likely: number;
  /** The mean cosine from which meanings are said to be close. */
  close: number;
  networks: Record<"groups" | "links", number[][]>;
}

/** How a tile has a link. */
export interface ConnectionsHold {
  /** The log of how telling it is. */
  strength: number;
  /** Whether a source records it, or a language model only expects it. */
  recorded: boolean;
  /** The word that wordplay finds. */
  reading?: string;
}

export interface ConnectionsTile {
  words: string[];
  word: number[];
  second: number[];
  kin: number[];
  /** The `kin` of its first word, and of its last. */
  first: number[];
  last: number[];
  senses: number[][];
  traits: number[];
  links: Map<number, ConnectionsHold>;
  homophones: string[];
  known: boolean;
  /** Whether the lexicon has the tile itself, and not only its words. */
  whole: boolean;
}

export interface ConnectionsSharedLink {
  source: string;
  play?: ConnectionsPlay;
  text: string;
  /** The text, and other ways to say it, for when that would name a tile. */
  wordings: string[];
  /** By the place of each tile that has it, and those tiles as a mask. */
  holds: Map<number, ConnectionsHold>;
  items: number;
}

/** What is known of a puzzle's words. */
export interface ConnectionsReading {
  core: ConnectionsCore;
  tiles: ConnectionsTile[];
  links: ConnectionsSharedLink[];
  /** By mask, what each group weighs before any clue. */
  weights: Float64Array;
  /** From a link's features, the log of its odds to be a group's reason. */
  linkOdds: (features: number[]) => number;
}
