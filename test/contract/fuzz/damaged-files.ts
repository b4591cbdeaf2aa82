import fc from 'fast-check';
import { ODD_DATES, ODD_TEXTS } from './odd-values.js';

const TOKEN = /[\w.:+-]+/g;
const MARKUP = [
  ...[',', ';', '\t', '"', '""', '\n', '\r', '\x1a', '\ufeff', 'sep=', '{', '[', '\\u0000'],
  ...['<', '</a>', '<a/>', '&#0;', '&#xD800;', '&e;', '<![CDATA[', '<!--', '<?a', ' a="1" a="2"'],
  '<!DOCTYPE a [<!ENTITY e "e">]>',
];
const LONG = [
  ...['x', '9', ' ', ',', ';', '"', '\n', '1,', 'a ', '(', '['].map((unit) => unit.repeat(20_000)),
  '<a>'.repeat(20_000) + '</a>'.repeat(20_000),
];

const oddText = fc.oneof(
  ...[ODD_TEXTS, ODD_DATES, MARKUP, LONG].map((all) => fc.constantFrom(...all)),
);
const position = fc.nat();

/** Replaces a word, a number or a date, so the file is often still well formed. */
const replaceToken = fc.tuple(position, oddText).map(([at, text]) => (bytes) => {
  const tokens = [...bytes.toString('latin1').matchAll(TOKEN)];
  const token = tokens[at % tokens.length];
  return token ? splice(bytes, token.index, token[0].length, text) : bytes;
});
const insertText = fc.tuple(position, oddText).map(
  ([at, text]) =>
    (bytes) =>
      splice(bytes, at, 0, text),
);
const overwrite = fc.tuple(position, fc.uint8Array({ maxLength: 8 })).map(
  ([at, noise]) =>
    (bytes) =>
      splice(bytes, at, noise.length, noise),
);
const cutOut = fc.tuple(position, fc.nat(80)).map(
  ([at, length]) =>
    (bytes) =>
      splice(bytes, at, length, ''),
);
const cutShort = position.map((at) => (bytes) => splice(bytes, at, bytes.length, ''));
const recodeOrRepeat = fc.constantFrom(
  (bytes) => Buffer.from(`\ufeff${bytes}`, 'utf16le'),
  (bytes) => Buffer.from(String(bytes), 'utf16le').swap16(),
  (bytes) => Buffer.concat([bytes, bytes]),
);

function splice(bytes, at, length, inserted) {
  const start = at % (bytes.length + 1);
  const parts = [bytes.subarray(0, start), Buffer.from(inserted), bytes.subarray(start + length)];
  return Buffer.concat(parts);
}

const damage = fc.oneof(
  { weight: 7, arbitrary: replaceToken },
  ...[insertText, overwrite, cutOut, cutShort, recodeOrRepeat],
);

/** A function that damages a file in one or two ways. */
export const fileDamage = fc
  .array(damage, { minLength: 1, maxLength: 2 })
  .map((steps) => (content) => steps.reduce((bytes, step) => step(bytes), Buffer.from(content)));

/** Enough of a file or a body to see what was wrong with it, with long repeats counted. */
export function inBrief(content) {
  const text = JSON.stringify(String(content ?? ''));
  const counted = text.replace(
    /(.{1,6}?)\1{30,}/g,
    (run, unit) => `…${unit}×${run.length / unit.length}…`,
  );
  return counted.replace(/([^\0-\x7f]{20})[^\0-\x7f]+/g, '$1…').slice(0, 3000);
}
