// Looks tiles up in the lexicon's files. solvers/connections/meanings/lexicon.py does the same.

import { range, sum } from "../common";
import type { Data } from "../contract";
import type { ConnectionsEntry, ConnectionsHold, ConnectionsTile } from "./types";

export const CORE = "words-core";
const SHARDS = 1021;
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** The digits of each kind of vector. One holds two dimensions. */
const WIDTHS = [64, 36, 48, 32];
const TRAITS = 6;
const ENDINGS = ["s>", "es>", "ies>y", "ed>", "ed>e", "ing>", "ing>e"].map((e) => e.split(">"));

/** Without case, accents or punctuation. */
const wordsOf = (tile: string): string[] =>
  tile
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f'’.]/g, "")
    .match(/[a-z]+|[0-9]+/g) ?? [];

/** All the forms of a word are in one file. */
function fileOf(key: string) {
  const stem = [...key.replace(/(ing|[deisy])+$/, "")];
  return `words-${stem.reduce((total, letter) => (31 * total + letter.charCodeAt(0)) % SHARDS, 0)}`;
}

/** The word, and then what it may be an inflection of. */
function forms(word: string) {
  const endings = ENDINGS.filter(([end]) => word.endsWith(end));
  const stems = endings.map(([end, other]) => word.slice(0, -end.length) + other);
  return [word, ...stems.filter((stem) => stem.length > 1)];
}

export function files(tiles: string[]) {
  const keys = tiles.map(wordsOf).flatMap((words) => [words.join(""), ...words]);
  return [CORE, ...new Set(keys.map(fileOf))];
}

function entryOf(word: string, data: Data): ConnectionsEntry | undefined {
  const shard = data[fileOf(word)] ?? {};
  const key = forms(word).find((form) => Object.hasOwn(shard, form));
  if (!key) return undefined;
  const fields: string[] = shard[key].split("|");
  const [t, l, ...h] = fields.slice(WIDTHS.length);
  return { v: fields.slice(0, WIDTHS.length), t, l, h };
}

/**
 * Three digits for a link: 13 bits of the gap from the last one's number, and 5 of the hold.
 */
export function unpack(packed = ""): Map<number, ConnectionsHold> {
  const holds = new Map();
  for (let at = 0, number = 0; at < packed.length; at += 3) {
    const digits = [...packed.slice(at, at + 3)];
    const bits = digits.reduce((total, digit) => 64 * total + DIGITS.indexOf(digit), 0);
    const level = bits % 32;
    number += bits >> 5;
    if (level) holds.set(number, { strength: 2 + (level >> 1) / 2, recorded: level % 2 === 1 });
  }
  return holds;
}

/** A phrase may have its last word's links, but nothing records that. */
const borrowed: typeof unpack = (packed) =>
  new Map(
    [...unpack(packed)].map(([n, hold]) => [n, { strength: hold.strength - 1, recorded: false }]),
  );

export function dot(one: number[], other: number[]): number {
  let total = 0;
  for (let at = 0; at < one.length; at++) total += one[at] * other[at];
  return total;
}

function unit(vector: number[]) {
  const length = Math.max(Math.sqrt(dot(vector, vector)), 1e-9);
  return vector.map((part) => part / length);
}

const decode = (digits: string, width: number): number[][] =>
  (digits.match(new RegExp(`.{${width}}`, "g")) ?? []).map((row) =>
    unit(
      Array.from({ length: 2 * width }, (_, at) => {
        const levels = DIGITS.indexOf(row[at >> 1]);
        return (at % 2 ? levels & 7 : levels >> 3) - 3.5;
      }),
    ),
  );

function vectorsOf(parts: ConnectionsEntry[]) {
  const rows = WIDTHS.map((width, at) => decode(parts.map(({ v }) => v[at]).join(""), width));
  const [word, second, kin, blank] = rows.map((some, place) =>
    unit(range(0, 2 * WIDTHS[place] - 1).map((at) => sum(some.map((v) => v[at])))),
  );
  return { word, second, kin, senses: rows[3].length ? rows[3] : [blank] };
}

/** YO-YO is looked up as one word, and failing that by its words. */
export function readTile(tile: string, data: Data): ConnectionsTile {
  const words = wordsOf(tile);
  const whole = entryOf(words.join(""), data);
  const apart = words.flatMap((word) => entryOf(word, data) ?? []);
  const parts = whole ? [whole] : apart;
  const traits = parts.at(-1)?.t ?? DIGITS[0].repeat(TRAITS);
  return {
    words,
    ...vectorsOf(parts),
    first: vectorsOf(apart.slice(0, 1)).kin,
    last: vectorsOf(apart.slice(-1)).kin,
    traits: [...traits].map((digit) => DIGITS.indexOf(digit) / 8),
    links: whole ? unpack(whole.l) : borrowed(parts.at(-1)?.l),
    homophones: whole?.h ?? [],
    known: parts.length > 0,
    whole: Boolean(whole),
  };
}
