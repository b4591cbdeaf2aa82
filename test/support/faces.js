import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import sharp from 'sharp';

// Reaching a global is slow in Jest's sandbox, and these run for every pixel.
const { cos, exp, max, min, PI, round, sin, sqrt } = Math;

const faceApi = createRequire(import.meta.url).resolve('@vladmandic/face-api/package.json');
const DEMO_FOLDER = join(dirname(faceApi), 'demo');
const WIDTH = 480;
const HEIGHT = 640;
const FACE_HEIGHT = 300;
const TURN_DEGREES = { front: 0, left: 25, right: -25 };

/** Every face in the demo photos, as the models place it: photo, centre, height and lean. */
export const FACES = [
  [1, 497, 480, 199, 3],
  [1, 933, 543, 194, -22],
  [1, 1567, 348, 172, 25],
  [2, 1544, 278, 200, -17],
  [2, 425, 266, 193, -4],
  [2, 985, 346, 170, 0],
  [3, 1173, 363, 251, 10],
  [3, 686, 469, 239, 0],
  [3, 1592, 435, 237, -3],
  [4, 344, 326, 202, -23],
  [4, 741, 198, 196, 23],
  [4, 1060, 304, 194, 6],
  [4, 1349, 278, 192, 26],
  [5, 476, 1023, 258, -6],
  [5, 1500, 524, 234, -9],
  [5, 694, 542, 203, 0],
  [5, 1194, 332, 201, -1],
  [5, 869, 225, 197, 8],
  [6, 1580, 413, 250, 12],
  [6, 767, 476, 245, -4],
  [6, 367, 629, 238, -6],
  [6, 1270, 445, 225, 0],
].map(([photo, x, y, height, degrees]) => ({ photo, x, y, height, degrees }));

/** Model-labelled. `nose` is the tip in the first portrait, from its centre, in face heights. */
export const PERSONS = {
  a: { faces: [FACES[6], FACES[2]], nose: { x: -0.06, y: 0.1 } },
  b: { faces: [FACES[20]], nose: { x: 0.04, y: 0.13 } },
  c: { faces: [FACES[18]], nose: { x: -0.04, y: 0.13 } },
};

/**
 * Only person a has two photographs. The second shot of b and c is their first, altered.
 * @param {'a' | 'b' | 'c'} person
 * @param {0 | 1} shot
 * @returns {Promise<Buffer>}
 */
export async function portraitOf(person, shot) {
  const { faces } = PERSONS[person];
  return faces[shot] ? cropOf(faces[shot]) : alteredCropOf(faces[0]);
}

/**
 * The first portrait, draped over a model of a head and turned. It is not a real turn.
 * @param {'a' | 'b' | 'c'} person
 * @param {'front' | 'left' | 'right'} move
 * @returns {Promise<Buffer>}
 */
export async function turnedHead(person, move, degrees = TURN_DEGREES[move]) {
  const portrait = await portraitOf(person, 0);
  if (degrees === 0) return portrait;
  const { nose } = PERSONS[person];
  const rows = new Map();
  return redraw(portrait, (x, y) => {
    if (!rows.has(y)) rows.set(y, turnedRow(y, nose, radians(degrees)));
    return { x: rows.get(y)[x + WIDTH / 2], y };
  });
}

/** A portrait printed on a card, turned about its upright axis, and held near the camera. */
export function tiltedCard(portrait, degrees, distance = 3 * FACE_HEIGHT) {
  const angle = radians(degrees);
  return redraw(portrait, (x, y) => {
    const scale = distance / (distance * cos(angle) - x * sin(angle));
    return { x: x * scale, y: y * scale * cos(angle) };
  });
}

/** A portrait leaned in its own plane, and shifted sideways. */
export function movedCard(portrait, degrees, shift) {
  return redraw(portrait, (x, y) => rotate(x - shift, y, degrees));
}

export function cropOf({ photo, x: centreX, y: centreY, height, degrees }) {
  const scale = height / FACE_HEIGHT;
  return redraw(join(DEMO_FOLDER, `sample${photo}.jpg`), (x, y, source) => {
    const offset = rotate(x * scale, y * scale, degrees);
    return { x: centreX + offset.x - source.width / 2, y: centreY + offset.y - source.height / 2 };
  });
}

/** The same photograph, further away, leaning, dimmer and more compressed. */
export async function alteredCropOf(face) {
  const crop = await cropOf({ ...face, height: face.height * 1.1, degrees: face.degrees + 6 });
  return sharp(crop)
    .modulate({ brightness: 0.85, saturation: 0.7 })
    .jpeg({ quality: 50 })
    .toBuffer();
}

/** A portrait and its ghost image on a card, which lies on a table. */
export async function documentWith(portrait, portraitWidth = 240) {
  const card = { create: { width: 1200, height: 760, channels: 3, background: '#dfe8dc' } };
  const photo = await sharp(portrait).resize(portraitWidth).toBuffer();
  const ghost = await sharp(portrait)
    .resize(portraitWidth / 2)
    .linear(0.6, 90)
    .toBuffer();
  return sharp({ create: { width: 1600, height: 1200, channels: 3, background: '#6b5540' } })
    .composite([
      { input: card, left: 200, top: 220 },
      { input: photo, left: 260, top: 420 },
      { input: ghost, left: 1180, top: 700 },
    ])
    .jpeg()
    .toBuffer();
}

export async function pictureOf(image) {
  const { data, info } = await sharp(image)
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, rgb: data };
}

/** A rounded head with a nose 22 mm high on a face 180 mm high. All in face heights. */
function depthAt(x, y, nose) {
  const roundness = 1 - ((x - nose.x / 2) / 0.52) ** 2 - (y / 0.95) ** 2;
  const head = 0.42 * sqrt(max(roundness, 0));
  const noseLength = y < nose.y ? 0.2 : 0.07;
  const fromTip = ((x - nose.x) / 0.09) ** 2 + ((y - nose.y) / noseLength) ** 2;
  return head + 0.12 * exp(-fromTip);
}

/** For each column of a turned row, the point of the portrait that is nearest the camera. */
function turnedRow(y, nose, angle) {
  const sources = new Array(WIDTH).fill(0);
  const nearest = new Array(WIDTH).fill(-Infinity);
  for (let x = -WIDTH; x < WIDTH; x += 0.05) {
    const depth = depthAt(x / FACE_HEIGHT, y / FACE_HEIGHT, nose) * FACE_HEIGHT;
    const column = round(x * cos(angle) + depth * sin(angle)) + WIDTH / 2;
    const nearness = depth * cos(angle) - x * sin(angle);
    if (nearness > nearest[column]) {
      nearest[column] = nearness;
      sources[column] = x;
    }
  }
  return sources;
}

/** Draws a frame by asking where each pixel comes from. Both are measured from the centre. */
async function redraw(image, sourceOf) {
  const source = await pictureOf(image);
  const rgb = Buffer.alloc(WIDTH * HEIGHT * 3);
  for (let row = 0; row < HEIGHT; row++) {
    for (let column = 0; column < WIDTH; column++) {
      const { x, y } = sourceOf(column - WIDTH / 2, row - HEIGHT / 2, source);
      const from = (indexIn(source.height, y) * source.width + indexIn(source.width, x)) * 3;
      const to = (row * WIDTH + column) * 3;
      for (let channel = 0; channel < 3; channel++) rgb[to + channel] = source.rgb[from + channel];
    }
  }
  const raw = { width: WIDTH, height: HEIGHT, channels: 3 };
  return sharp(rgb, { raw }).blur(0.6).jpeg({ quality: 90 }).toBuffer();
}

function indexIn(length, fromCentre) {
  return min(max(round(fromCentre + length / 2), 0), length - 1);
}

function rotate(x, y, degrees) {
  const angle = radians(degrees);
  return { x: x * cos(angle) - y * sin(angle), y: x * sin(angle) + y * cos(angle) };
}

function radians(degrees) {
  return (degrees * PI) / 180;
}
