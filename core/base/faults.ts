import { LIMITS } from "./limits.ts";

/** Why an entry cannot be played, with the API's words for it. */
export const ENTRY_FAULTS = {
  no_word: "there is no word",
  no_letters: "it has no letters",
  damaged: "the word has a damaged character",
  word_too_long: `the word is longer than ${LIMITS.wordGraphemes} characters or ${LIMITS.wordBytes} bytes`,
  clue_too_long: `the clue is longer than ${LIMITS.clueBytes} bytes`,
  heading: "it is a title or a heading",
  comment: "it starts with #, like a comment",
  outside_table: "it is outside the table",
  unwanted: "it was asked to be left out",
  not_text: 'it is not text, and has no "word" field',
};

export type EntryFault = keyof typeof ENTRY_FAULTS;

const AS_TEXT = "Save it as plain text or CSV.";

/** The kinds of file that people mistake for a word list, with the API's words for them. */
export const UNREADABLE_KINDS = {
  pdf: { name: "a PDF", advice: "Copy its words and save them as plain text." },
  word: { name: "a Word document", advice: AS_TEXT },
  excel: { name: "an Excel workbook", advice: "Save it as CSV." },
  open_document: { name: "an OpenDocument file", advice: AS_TEXT },
  zip: { name: "a zip archive, such as a Word, Excel or Anki file", advice: AS_TEXT },
  old_office: { name: "an old or password-protected Word or Excel file", advice: AS_TEXT },
  damaged_zip: { name: "a damaged workbook, document or zip file", advice: "Save it again, or as CSV." },
  picture: { name: "a picture", advice: "Type or paste the words as plain text." },
  gzip: { name: "a compressed file", advice: "Unpack it and use the plain text inside." },
  utf32: { name: "UTF-32 text", advice: "Save it as UTF-8." },

  code: { name: "program code", advice: AS_TEXT },
  rtf: { name: "a rich text (RTF) document", advice: AS_TEXT },
  html: { name: "a web page (HTML)", advice: AS_TEXT },
  xml: { name: "an XML file", advice: AS_TEXT },
  broken_json: {
    name: "broken JSON",
    advice: "Look for a missing bracket, quote or comma, or save the words as plain text.",
  },
  broken_kvtml: { name: "a damaged KVTML file", advice: "Open it in Parley and save it again, or as CSV." },
  binary: { name: "binary data", advice: AS_TEXT },
};

export type UnreadableKind = keyof typeof UNREADABLE_KINDS;
