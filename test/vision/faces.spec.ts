import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterAll, beforeAll, expect, it } from '@jest/globals';
import sharp from 'sharp';
import type { FaceReading } from '../../src/vision/face-reading.js';
import { compareFaces } from '../../src/vision/faces/compare-faces.js';
import { judgeLiveness, MOVES } from '../../src/vision/faces/liveness.js';
import { documentWith, pictureOf, portraitOf, tiltedCard, turnedHead } from '../support/faces.js';

const READER = `
  import { readFace } from '${new URL('../../dist/vision/faces/read-face.js', import.meta.url)}';
  process.on('message', async (picture) => process.send(await readFace(picture)));
`;

// The models run many times slower inside Jest's sandbox.
const reader = spawn(process.execPath, ['--input-type=module', '--eval', READER], {
  stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  serialization: 'advanced',
});
let printed = '';
reader.stdout!.on('data', (text) => (printed += text));

let portrait: Buffer;
let front: FaceReading;

async function read(image: Buffer | Promise<Buffer>): Promise<FaceReading> {
  reader.send(await pictureOf(await image));
  const [reading] = await once(reader, 'message');
  return reading;
}

function verdictOn(reading: FaceReading): string {
  return compareFaces(front.face!.descriptor, reading.face!.descriptor).verdict;
}

beforeAll(async () => {
  portrait = await portraitOf('a', 0);
  front = await read(portrait);
});

afterAll(() => {
  reader.kill();
});

it('matches two photographs of one person, and not another person', async () => {
  expect(front.count).toBe(1);
  expect(front.retake).toBeUndefined();
  expect(verdictOn(await read(portraitOf('a', 1)))).toBe('same');
  expect(verdictOn(await read(portraitOf('b', 0)))).toBe('different');
});

it('finds the portrait on a document that lies on its side, and ignores the ghost', async () => {
  const document = sharp(await documentWith(portrait)).rotate(90);
  const reading = await read(document.toBuffer());
  expect(reading.count).toBe(1);
  expect(verdictOn(reading)).toBe('same');
});

it('reads a registry photo that is too small for a selfie', async () => {
  const reading = await read(sharp(portrait).resize({ height: 150 }).toBuffer());
  expect(reading.retake).toContain('too small');
  expect(verdictOn(reading)).toBe('same');
});

it('asks again for a blurred selfie, but not for a face that is only dark', async () => {
  expect((await read(sharp(portrait).blur(8).toBuffer())).retake).toContain('blurred');
  expect((await read(sharp(portrait).linear(0.3, 0).toBuffer())).retake).toBeUndefined();
});

it('passes a turning head, and fails a tilted photograph of it', async () => {
  const head = [front, await read(turnedHead('a', 'left')), await read(turnedHead('a', 'right'))];
  const card = [front, await read(tiltedCard(portrait, 50)), await read(tiltedCard(portrait, -50))];
  expect(judgeLiveness([...MOVES], head)).toEqual({ passed: true });
  expect(judgeLiveness([...MOVES], card).passed).toBe(false);
});

it('prints nothing', () => {
  expect(printed).toBe('');
});
