import type { Face, FaceReading } from '../face-reading.js';
import { compareFaces } from './compare-faces.js';
import { foreshortening, noseParallax } from './parallax.js';

/** Left and right are the person's own. In an unmirrored frame, their left is on the right. */
export const MOVES = ['front', 'left', 'right'] as const;
export type Move = (typeof MOVES)[number];

export interface LivenessResult {
  passed: boolean;
  /** For the person. */
  reason?: string;
}

const FRAME_COUNTS = [5, 6];
/** A nose that stands 22 mm out, with eye corners 92 mm apart, gives 0.087 at 20 degrees. */
const MIN_TURN_PARALLAX = 0.07;
/**
 * The mesh expects a solid head, and imagines some parallax on a steeply tilted photo. That photo
 * narrows far more than a head would: the nose above keeps a ratio over 1 up to 45 degrees.
 */
const MIN_PARALLAX_PER_FORESHORTENING = 0.8;
/** A turn moves a face's descriptor, so this is looser than a match. */
const MAX_SAME_PERSON_DISTANCE = 0.6;

const MISSED_MOVE: Record<Move, string> = {
  front: 'We did not see you face the camera again. Look straight at it when asked.',
  left: 'We did not see your head turn to your left. Keep the camera still, and turn further.',
  right: 'We did not see your head turn to your right. Keep the camera still, and turn further.',
};

export function chooseMoves(randomInt: (below: number) => number): Move[] {
  // With both turns asked for, a photo of a turned head and its mirror image are not enough.
  const choices = FRAME_COUNTS.flatMap(sequencesOf).filter(
    (moves) => moves.includes('left') && moves.includes('right'),
  );
  return choices[randomInt(choices.length)]!;
}

/** Every sequence that starts at the front and never asks for a move twice running. */
function sequencesOf(length: number): Move[][] {
  if (length === 1) return [['front']];
  return sequencesOf(length - 1).flatMap((moves) =>
    MOVES.filter((move) => move !== moves.at(-1)).map((move) => [...moves, move]),
  );
}

export function judgeLiveness(moves: Move[], frames: FaceReading[]): LivenessResult {
  const reason = faultInFrames(moves, frames) ?? faultInFaces(moves, facesOf(frames));
  return reason ? { passed: false, reason } : { passed: true };
}

function facesOf(frames: FaceReading[]): Face[] {
  return frames.flatMap(({ face }) => face ?? []);
}

function faultInFrames(moves: Move[], frames: FaceReading[]): string | undefined {
  const asksForTurn = moves[0] === 'front' && moves.some((move) => move !== 'front');
  if (!asksForTurn || frames.length !== moves.length) {
    return 'We need one photo for each head movement. Please start again.';
  }
  if (frames.some(({ face }) => !face)) {
    return 'We could not see your face in every photo. Stay in view, and turn a little less.';
  }
  if (frames.some(({ count }) => count !== 1)) {
    return 'There was more than one face in view. Try again on your own.';
  }
  return undefined;
}

function faultInFaces(moves: Move[], faces: Face[]): string | undefined {
  const front = faces[0]!;
  if (!faces.every((face) => isSamePerson(front, face))) {
    return 'The face did not look the same in every photo. Try again in even light.';
  }
  const missed = moves.find((move, index) => moveShown(front, faces[index]!) !== move);
  return missed && MISSED_MOVE[missed];
}

function isSamePerson(one: Face, other: Face): boolean {
  return compareFaces(one.descriptor, other.descriptor).distance <= MAX_SAME_PERSON_DISTANCE;
}

function moveShown(front: Face, face: Face): Move | undefined {
  const parallax = noseParallax(front.pose, face.pose);
  if (Math.abs(parallax) < MIN_TURN_PARALLAX) return 'front';
  const leastForHead = foreshortening(front.pose, face.pose) * MIN_PARALLAX_PER_FORESHORTENING;
  if (Math.abs(parallax) >= leastForHead) return parallax > 0 ? 'left' : 'right';
  return undefined;
}
