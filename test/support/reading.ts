import { readWordFile } from "../../core/reader/read.ts";

export const read = (file, options?, context?) => readWordFile(Buffer.from(file), options, context);

/** Entries as `word=clue`, joined by " / ". */
export const shown = ({ entries }) => entries.map(({ word, clue }) => (clue ? `${word}=${clue}` : word)).join(" / ");

export const entriesIn = (file, options?, context?) => shown(read(file, options, context));
