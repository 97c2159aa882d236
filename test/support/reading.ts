import { shippedLexicon } from "../../core/lists/shipped-files.ts";
import { readText } from "../../core/reader/read.ts";

export const read = (text, options?, context?) => readText(text, options, { lexicon: shippedLexicon(), ...context });

/** Entries as `word=clue`, joined by " / ". */
export const shown = ({ entries }) => entries.map(({ word, clue }) => (clue ? `${word}=${clue}` : word)).join(" / ");

export const entriesIn = (text, options?, context?) => shown(read(text, options, context));

/** Without that about the language, which most short lists raise. */
export const doubtsIn = ({ report }) => report.doubts.filter(({ code }) => code !== "language");
