// Measures face matching and liveness on the photos that ship with face-api. See docs/faces.md.
import sharp from 'sharp';
import { compareFaces } from '../dist/vision/faces/compare-faces.js';
import { judgeLiveness } from '../dist/vision/faces/liveness.js';
import { readFace } from '../dist/vision/faces/read-face.js';
import * as photos from '../test/support/faces.js';

const TURNS_DEGREES = [20, 30];
const TILTS_DEGREES = [-50, -35, -20, 20, 35, 50];
const seconds = [];

async function read(image) {
  const picture = await photos.pictureOf(await image);
  const start = performance.now();
  const reading = await readFace(picture);
  seconds.push((performance.now() - start) / 1000);
  return reading;
}

async function readEach(items, imageOf) {
  const readings = [];
  for (const item of items) readings.push(await read(imageOf(item)));
  return readings;
}

function verdictOn(one, other) {
  if (!one.face || !other.face) return 'no face';
  return compareFaces(one.face.descriptor, other.face.descriptor).verdict;
}

function report(title, outcomes) {
  const counts = [...new Set(outcomes)].map(
    (kind) => `${outcomes.filter((outcome) => outcome === kind).length} ${kind}`,
  );
  console.log(`${title}, of ${outcomes.length}: ${counts.join(', ')}`);
}

function isOnePerson(one, other) {
  return Object.values(photos.PERSONS).some(
    ({ faces }) => faces.includes(one) && faces.includes(other),
  );
}

async function registryPhotoOf(face) {
  const altered = await photos.alteredCropOf(face);
  return sharp(altered).resize({ height: 150 }).toBuffer();
}

async function measureMatching() {
  const { FACES } = photos;
  const portraits = await readEach(FACES, photos.cropOf);
  const genuine = [];
  const impostor = [];
  for (let one = 0; one < FACES.length; one++) {
    for (let other = 0; other < one; other++) {
      const pairs = isOnePerson(FACES[one], FACES[other]) ? genuine : impostor;
      pairs.push(verdictOn(portraits[one], portraits[other]));
    }
  }
  const copies = await readEach(FACES, registryPhotoOf);
  const againstCopies = copies.map((copy, index) => verdictOn(copy, portraits[index]));
  report('Genuine pairs, two photographs (all but "same" are refused)', genuine);
  report('Genuine pairs, a photograph and its 150 px copy', againstCopies);
  report('Impostor pairs ("same" is accepted)', impostor);
}

/** Whether any of the frames can serve for the two turns. */
function outcomeOf(fronts, frames) {
  const shows = (front, move) =>
    frames.some((frame) => judgeLiveness(['front', move], [front, frame]).passed);
  const passed = fronts.some((front) => shows(front, 'left') && shows(front, 'right'));
  return passed ? 'passed' : 'failed';
}

async function tryLiveness(person) {
  const portrait = await photos.portraitOf(person, 0);
  const mirrored = await sharp(portrait).flop().toBuffer();
  const [front, mirror] = await readEach([portrait, mirrored], (image) => image);
  const outcomes = {};
  for (const degrees of TURNS_DEGREES) {
    const turn = (angle) => photos.turnedHead(person, 'left', angle);
    const turns = await readEach([degrees, -degrees], turn);
    outcomes[`Synthetic turns of ${degrees} degrees`] = outcomeOf([front], turns);
  }
  const moved = await readEach([-20, 20], (lean) => photos.movedCard(portrait, lean, lean * 3));
  const tilted = await readEach(TILTS_DEGREES, (tilt) => photos.tiltedCard(portrait, tilt));
  const both = await readEach(TILTS_DEGREES, (tilt) => photos.tiltedCard(mirrored, tilt));
  const all = [front, mirror, ...moved, ...tilted, ...both];
  return {
    ...outcomes,
    'A photo held still, shifted, leaned or mirrored': outcomeOf(
      [front],
      [front, mirror, ...moved],
    ),
    'A photo tilted': outcomeOf([front], tilted),
    'A photo tilted and mirrored, after a flat front frame': outcomeOf([front], all),
    'A photo tilted and mirrored, front frame included': outcomeOf(all, all),
  };
}

async function measureLiveness() {
  const trials = [];
  for (const person of Object.keys(photos.PERSONS)) trials.push(await tryLiveness(person));
  for (const title of Object.keys(trials[0])) {
    const outcomes = trials.map((trial) => trial[title]);
    report(title, outcomes);
  }
}

await measureMatching();
await measureLiveness();
const [first, ...rest] = seconds;
rest.sort((a, b) => a - b);
console.log(`Seconds for the first image, which loads the models: ${first.toFixed(2)}`);
console.log(`Seconds an image, median: ${rest[Math.floor(rest.length / 2)].toFixed(2)}`);
console.log(`Seconds an image, slowest: ${rest.at(-1).toFixed(2)}`);
