import { centreOf, type Point, stepFrom } from '../geometry.js';
import type { Picture } from '../picture.js';
import { cutSquare } from './cut-square.js';
import type { Landmarks } from './landmarks.js';

const CHIP_PIXELS = 150;

/** Where the recogniser expects each landmark, from the chip's centre, in chip widths. */
const TEMPLATE: [keyof Landmarks, Point][] = [
  ['rightEyeOuter', { x: -0.263, y: -0.191 }],
  ['rightEyeInner', { x: -0.111, y: -0.18 }],
  ['leftEyeInner', { x: 0.097, y: -0.18 }],
  ['leftEyeOuter', { x: 0.24, y: -0.191 }],
  ['noseBase', { x: -0.007, y: 0.085 }],
  ['mouthRight', { x: -0.164, y: 0.187 }],
  ['mouthLeft', { x: 0.15, y: 0.187 }],
];

/** The face, moved, turned and scaled to fit the template with the least squared error. */
export function faceChip(picture: Picture, landmarks: Landmarks): Picture {
  const expectedCentre = centreOf(TEMPLATE.map(([, point]) => point));
  const foundCentre = centreOf(TEMPLATE.map(([name]) => landmarks[name]));
  let along = 0;
  let across = 0;
  let spread = 0;
  for (const [name, point] of TEMPLATE) {
    const expected = { x: point.x - expectedCentre.x, y: point.y - expectedCentre.y };
    const found = { x: landmarks[name].x - foundCentre.x, y: landmarks[name].y - foundCentre.y };
    along += expected.x * found.x + expected.y * found.y;
    across += expected.x * found.y - expected.y * found.x;
    spread += expected.x ** 2 + expected.y ** 2;
  }
  const side = Math.hypot(along, across) / spread;
  const angle = Math.atan2(across, along);
  const toCentre = { x: -expectedCentre.x * side, y: -expectedCentre.y * side };
  const centre = stepFrom(foundCentre, toCentre, angle);
  return cutSquare(picture, { centre, side, angle }, CHIP_PIXELS);
}
