import { describe, expect, it } from '@jest/globals';
import type { FaceReading } from '../face-reading.js';
import { chooseMoves, judgeLiveness, type Move } from './liveness.js';

/** Millimetres to the person's left, down, and towards the camera. The nose is a low one. */
const HEAD = {
  rightEyeOuter: [-46, -30, -5],
  rightEyeInner: [-18, -30, 0],
  leftEyeInner: [18, -30, 0],
  leftEyeOuter: [46, -30, -5],
  mouthRight: [-26, 40, 3],
  mouthLeft: [26, 40, 3],
  noseTip: [0, 5, 22],
  forehead: [0, -85, 5],
  chin: [0, 92, 3],
} as const;
const CAMERA_DISTANCE_MM = 400;
const MOVES: Move[] = ['front', 'left', 'front', 'right', 'left'];

/** With no relief, the head is a photograph. */
function frame(degrees: number, relief = 1): FaceReading {
  const angle = (degrees * Math.PI) / 180;
  const pose: Record<string, number> = {};
  for (const [name, [x, y, z]] of Object.entries(HEAD)) {
    const nearness = z * relief * Math.cos(angle) - x * Math.sin(angle);
    const scale = CAMERA_DISTANCE_MM / (CAMERA_DISTANCE_MM - nearness);
    pose[`${name}X`] = (x * Math.cos(angle) + z * relief * Math.sin(angle)) * scale;
    pose[`${name}Y`] = y * scale;
  }
  return { count: 1, face: { descriptor: [0], age: 30, gender: 'female', pose } };
}

function turning(degrees: number, relief = 1): FaceReading[] {
  const angles = { front: 0, left: degrees, right: -degrees };
  return MOVES.map((move) => frame(angles[move], relief));
}

describe('judgeLiveness', () => {
  it.each([20, 30, 40])('passes a head that turns %d degrees', (degrees) => {
    expect(judgeLiveness(MOVES, turning(degrees))).toEqual({ passed: true });
  });

  it.each([0, 25, 60])('fails a photograph tilted %d degrees', (degrees) => {
    expect(judgeLiveness(MOVES, turning(degrees, 0)).passed).toBe(false);
  });

  const turned = frame(25);
  it.each<[string, FaceReading]>([
    ['your left', frame(-25)],
    ['your left', frame(8)],
    ['your left', { count: 1, face: { ...turned.face!, pose: {} } }],
    ['could not see your face', { count: 0 }],
    ['more than one face', { ...turned, count: 2 }],
    ['not look the same', { count: 1, face: { ...turned.face!, descriptor: [0.65] } }],
  ])('says "%s" of a bad frame', (words, bad) => {
    expect(judgeLiveness(MOVES, turning(25).with(1, bad)).reason).toContain(words);
  });

  it('fails with a frame missing, or with no turn asked for', () => {
    expect(judgeLiveness(MOVES, turning(25).slice(0, -1)).passed).toBe(false);
    expect(judgeLiveness(['front'], [frame(0)]).passed).toBe(false);
    expect(judgeLiveness([], []).passed).toBe(false);
  });
});

describe('chooseMoves', () => {
  it('has 44 sequences, which start at the front and turn both ways', () => {
    const all = Array.from({ length: 100 }, (_, draw) => chooseMoves((below) => draw % below));
    expect(new Set(all.map(String)).size).toBe(44);
    for (const moves of all) {
      expect(moves[0]).toBe('front');
      expect([5, 6]).toContain(moves.length);
      expect(moves).toEqual(expect.arrayContaining(['left', 'right']));
    }
  });
});
