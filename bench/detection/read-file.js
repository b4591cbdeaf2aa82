import fs from 'node:fs';
import { Readable } from 'node:stream';
import { gunzipSync } from 'node:zlib';
import { headerKey, openCsvTable, UnreadableCsv } from '../../dist/platform/csv/csv-table.js';
import { parseInstant } from '../../dist/platform/time/instants.js';

const REQUIRED = 'id,timestamp,amount,currency,channel,sender_account,receiver_account'.split(',');
const CHUNK_BYTES = 64 * 1024;
const GZIP_MAGIC = Buffer.from([0x1f, 0x8b]);

/** Gives the payments, and apart from them the answers, which the detector never sees. */
export async function readFile(file) {
  const stored = fs.readFileSync(file);
  const bytes = stored.subarray(0, 2).equals(GZIP_MAGIC) ? gunzipSync(stored) : stored;
  const { header, rows } = await openCsvTable(
    () => Readable.from(chunksOf(bytes)),
    (cells) => cells.map(headerKey).includes('timestamp'),
  );
  const columnOf = (name) => header.map(headerKey).indexOf(headerKey(name));
  const missing = REQUIRED.filter((name) => columnOf(name) < 0);
  if (missing.length > 0) throw new UnreadableCsv(`The header lacks ${missing.join(', ')}.`);

  const columns = REQUIRED.map(columnOf);
  const [label, typology] = ['label', 'typology'].map(columnOf);
  const bodies = [];
  const answers = [];
  for await (const { line, cells } of rows) {
    if (cells.every((cell) => cell === '')) continue;
    if (cells.length > header.length) refuse(line, 'has more cells than the header');
    bodies.push(
      toBody(
        line,
        columns.map((column) => cells[column]),
      ),
    );
    if (label >= 0)
      answers.push({ isPositive: readLabel(line, cells[label]), shape: cells[typology] });
  }
  if (bodies.length === 0) throw new UnreadableCsv('The file has no rows.');
  return { bodies, answers: label >= 0 ? answers : undefined };
}

function* chunksOf(bytes) {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
}

function toBody(line, values) {
  const [id, time, amount, currency, channel, sender, receiver] = values;
  const empty = REQUIRED.find((_, index) => !values[index]);
  if (empty) refuse(line, `has no ${empty}`);
  if (!/^[a-z]{3}$/i.test(currency)) refuse(line, `has the currency ${currency}. Write it as NGN`);
  const timestamp = time.replace(' ', 'T');
  if (parseInstant(timestamp) === undefined) {
    refuse(line, `has the timestamp ${time}. Write it as 2026-03-01T09:30:00Z`);
  }
  if (!/^\d+(\.\d+)?(e[+-]?\d{1,2})?$/i.test(amount)) {
    refuse(line, `has the amount ${amount}. Write it as 1500.50`);
  }
  return {
    id,
    timestamp,
    amount: Number(amount),
    currency: currency.toUpperCase(),
    channel,
    sender: { name: 'Sender', accountNumber: sender },
    receiver: { name: 'Receiver', accountNumber: receiver },
  };
}

function readLabel(line, cell = '') {
  if (!['', '0', '1'].includes(cell)) refuse(line, `has the label ${cell}. Write 0 or 1`);
  return cell === '1';
}

function refuse(line, problem) {
  throw new UnreadableCsv(`Line ${line} ${problem}.`);
}
