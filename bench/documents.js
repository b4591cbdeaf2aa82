// Reads seeded specimens and scores the readings against what was rendered.
// Usage: npm run eval:documents [-- first-seed]
import { decodePicture } from '../dist/vision/images/decode-picture.js';
import { readDocument } from '../dist/vision/documents/read-document.js';
import { renderSpecimen } from '../test/support/specimens/index.js';

const HONEST = 100;
const TAMPERED = 20;
const LEAST_SHARE_RIGHT = 0.95;
/** The reader was developed on seeds below 9000. */
const FIRST_SEED = Number(process.argv[2] ?? 9000);
const TYPES = ['passport', 'national_id', 'drivers_license', 'voters_card', 'residence_permit'];
const FIELDS = ['lastName', 'givenNames', 'dateOfBirth', 'gender', 'number', 'expiresOn'];

function honestSpecimen(index) {
  // One passport in four has an MRZ and no printed fields.
  const isPrinted = index % (4 * TYPES.length) !== 0;
  return { type: TYPES[index % TYPES.length], seed: FIRST_SEED + index, isPrinted };
}

function tamperedSpecimen(index) {
  return {
    type: TYPES[index % TYPES.length],
    seed: FIRST_SEED + HONEST + index,
    tamper: index % 2 === 0 ? 'dateOfBirth' : 'number',
    tamperMrz: index >= TAMPERED / 2,
  };
}

async function score(options) {
  const { bytes, truth } = await renderSpecimen(options);
  const started = performance.now();
  const { fields, signals, retake, type } = await readDocument(await decodePicture(bytes));
  const seconds = (performance.now() - started) / 1000;
  const differing = FIELDS.filter((field) => fields[field] !== truth[field]);
  const wrong = differing.filter((field) => fields[field] !== undefined);
  const isFlagged = !retake && signals.some((signal) => signal.status === 'failed');
  const isRight = !retake && differing.length === 0 && type === truth.type;
  if (options.tamper ? !isFlagged : !isRight || isFlagged) {
    const { carrier } = truth;
    console.log(JSON.stringify({ ...options, carrier, differing, wrong, isFlagged, retake }));
  }
  return { seconds, isRight, isFlagged, isRetake: !!retake, hasWrongField: wrong.length > 0 };
}

async function scoreAll(count, specimenAt) {
  const results = [];
  for (let index = 0; index < count; index++) results.push(await score(specimenAt(index)));
  return results;
}

const honest = await scoreAll(HONEST, honestSpecimen);
const tampered = await scoreAll(TAMPERED, tamperedSpecimen);

const right = honest.filter((result) => result.isRight).length;
const passedWrong = honest.filter((result) => result.hasWrongField && !result.isRetake).length;
const caught = tampered.filter((result) => result.isFlagged).length;
const seconds = honest.map((result) => result.seconds).sort((one, other) => one - other);

console.table({
  'Every identity field right': `${right} of ${HONEST}`,
  'Passed with a wrong field': passedWrong,
  'Asked for a retake': honest.filter((result) => result.isRetake).length,
  'Honest, but flagged': honest.filter((result) => result.isFlagged).length,
  'Tampered and flagged': `${caught} of ${TAMPERED}`,
  'Seconds an image, median': seconds[HONEST / 2].toFixed(1),
  'Seconds an image, most': seconds.at(-1).toFixed(1),
  'Peak memory in MB, with rendering': Math.round(process.resourceUsage().maxRSS / 1024),
});

const isMet = right >= LEAST_SHARE_RIGHT * HONEST && passedWrong === 0 && caught === TAMPERED;
process.exitCode = isMet ? 0 : 1;
