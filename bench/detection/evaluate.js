// Replays a file of payments through the default catalog. See docs/detection.md.
import fs from 'node:fs';
import path from 'node:path';
import { Command } from 'commander';
import { stringify } from 'csv-stringify/sync';
import { readFile } from './read-file.js';
import { commonestCurrency, isAccepted, replay } from './replay.js';
import { report } from './report.js';

const program = new Command('npm run eval:detection --')
  .argument('<file>', 'payments as CSV in time order, plain or gzipped')
  .option('--scores <out>', 'write id,riskScore for each row')
  .showHelpAfterError()
  .parse();

/** npm runs scripts in the project's folder, wherever the user stands. */
const resolve = (file) => path.resolve(process.env.INIT_CWD ?? '.', file);
const fail = (error) => program.showHelpAfterError(false).error(error.message);

/** By the files' convention such a party stands for the world outside, and its rows are not judged. */
const isBetweenAccounts = ({ sender, receiver }) =>
  !sender.accountNumber.startsWith('EXT') && !receiver.accountNumber.startsWith('EXT');

const { bodies, answers } = await readFile(resolve(program.args[0])).catch(fail);
const baseCurrency = commonestCurrency(bodies);
if (!baseCurrency) fail(new Error('No row has an amount above 0 in an ISO 4217 currency.'));

const controls = new Map();
const noteHit = ({ ruleId }, row) => controls.set(row, [...(controls.get(row) ?? []), ruleId]);
const startMs = performance.now();
const scores = replay(bodies, baseCurrency, noteHit);
const rate = Math.round((bodies.length * 1000) / (performance.now() - startMs));
console.log(`Replayed ${bodies.length} rows in ${baseCurrency}, at ${rate} rows a second`);

const refused = bodies.filter((body) => !isAccepted(body)).length;
const foreign = bodies.filter((body) => isAccepted(body) && body.currency !== baseCurrency).length;
if (refused > 0) console.log(`Scored 0, for an amount of 0 or an unknown currency: ${refused}`);
if (foreign > 0) console.log(`In another currency, so checked without their amounts: ${foreign}`);

if (program.opts().scores) {
  const lines = bodies.map(({ id }, row) => [id, scores[row]]);
  const csv = stringify(lines, { header: true, columns: ['id', 'riskScore'] });
  await fs.promises.writeFile(resolve(program.opts().scores), csv).catch(fail);
}

if (answers) {
  const rows = answers.map((answer, row) => ({
    ...answer,
    score: scores[row],
    controls: controls.get(row) ?? [],
  }));
  report(rows.filter((_, row) => isBetweenAccounts(bodies[row])));
}
