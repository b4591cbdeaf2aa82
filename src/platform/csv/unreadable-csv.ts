/** The message is for whoever saved the file: what is wrong, and what to do. */
export class UnreadableCsv extends Error {
  override readonly name = 'UnreadableCsv';
}

/** The file may well be CSV, but none of its first lines is the header that was asked for. */
export class MissingCsvHeader extends UnreadableCsv {}
