/** How a file is laid out. Plain JSON. */
export interface FileLayout {
  encoding: string;
  /** A code page cannot be known for sure from the bytes alone. */
  encodingIsGuess: boolean;
  delimiter: string;
  lineEnds: 'CRLF' | 'LF' | 'CR';
  /** Counted from 1. In a file with no header, 0. */
  headerLine: number;
  /** Unique and never empty. */
  headers: string[];
  /** The cells that a row may fill: more than there are headers, if the header ends in blanks. */
  width: number;
  /** What the lines above the header say of the statement, by field. */
  stated: Record<string, string>;
}
