import type { Analysis, Guide, Turn } from "../contract";

/** What a secret is called. A sequence may have any letters, digits and signs. */
export type Entry = "word" | "equation" | "sequence";

export type Accents = "ignored" | "letters";

export interface Spelling {
  /** That of a bundled list, which then settles the accents. "de-ae" is German with AE for Ä. */
  language: string | null;
  accents: Accents;
  entry: Entry;
}

export interface WordleGuide extends Guide, Spelling {
  /** "Wordle" or "Nerdle". */
  game: string;
  /** The page on how to win it, from the game's folder. */
  article: string;
  /** Every letter and sign of its list. */
  letters: string;
  /** The past answers that it was worked out for. The date is in words. */
  used: { count: number; date: string } | null;
  /** The data file of its words. */
  list: string;
  length: number;
  hard: boolean;
  maxGuesses: number;
  /** The best opening. */
  opening: string;
  /** Whether a complete search found no better one. */
  openingProven: boolean;
  /** By opening: its part, the data file of its tree, and the stem of its lookup tables. */
  openings: Record<string, string>;
  trees: Record<string, string>;
  tables: Record<string, string>;
  /** The data file of the openings that have been searched, if there is one. */
  ranked: string | null;
}

/** A data file of words. Each string has them with spaces between. */
export interface WordleList {
  /** The secrets. */
  words: string;
  weights?: number[] | null;
  /** What may be advised, besides the likeliest secret. Without it, every secret may. */
  guesses?: string;
  /** Good first guesses, best first. */
  openings?: string;
  /** Words that are not for show. */
  hidden?: string[];
  /** Past answers, which the weights allow for already. */
  used?: string[];
  /** The file to go on with when none of these words fits. */
  wider?: string | null;
}

export interface WordlePosition {
  /** Empty if there is none for these rules. */
  guide: string;
  /** The name of a data file, or a list that the player pasted. */
  list: string | WordleList;
  length: number;
  hard: boolean;
  maxGuesses: number;
  turns: Turn[];
  /** Words that the player's game did not accept. */
  refused: string[];
  /** Past answers that the player knows of. */
  used?: string[];
}

export interface WordleAnalysis extends Analysis {
  /** The guesses left. */
  lives: number;
  /** Whether the first list has run out, so that the candidates come from a wider one. */
  widened?: boolean;
  /** Rows that some string of letters fits, but no word on any list. */
  unlisted?: number[];
}
