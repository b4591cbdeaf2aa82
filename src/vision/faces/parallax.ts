import type { Face } from '../face-reading.js';
import { distanceBetween, type Point, stepFrom } from '../geometry.js';
import { fitHomography } from './homography.js';
import { heightOfFace, type Landmarks, landmarksOfPose, leanOfFace } from './landmarks.js';

/** These lie close to one plane, and the tip of the nose stands out from it. */
const PLANE = [
  'rightEyeOuter',
  'rightEyeInner',
  'leftEyeInner',
  'leftEyeOuter',
  'mouthRight',
  'mouthLeft',
] as const;

/**
 * How far the nose has moved towards the person's left since the front frame, beyond what any view
 * of a flat picture explains. The unit is the span between the outer corners of the eyes.
 */
export function noseParallax(frontPose: Face['pose'], turnedPose: Face['pose']): number {
  const front = levelled(landmarksOfPose(frontPose));
  const turned = levelled(landmarksOfPose(turnedPose));
  const toFront = fitHomography(turned.plane, front.plane);
  return toFront(turned.nose).x - front.nose.x;
}

/** The share by which the face has become narrower for its height, or wider. */
export function foreshortening(frontPose: Face['pose'], turnedPose: Face['pose']): number {
  const front = aspectOf(landmarksOfPose(frontPose));
  const turned = aspectOf(landmarksOfPose(turnedPose));
  return 1 - Math.min(front, turned) / Math.max(front, turned);
}

function aspectOf(face: Landmarks): number {
  return distanceBetween(face.rightEyeOuter, face.leftEyeOuter) / heightOfFace(face);
}

/** The points with the eyes level and one unit apart. */
function levelled(face: Landmarks): { plane: Point[]; nose: Point } {
  const origin = face.rightEyeOuter;
  const span = distanceBetween(origin, face.leftEyeOuter);
  function level({ x, y }: Point): Point {
    const offset = { x: (x - origin.x) / span, y: (y - origin.y) / span };
    return stepFrom({ x: 0, y: 0 }, offset, -leanOfFace(face));
  }
  return { plane: PLANE.map((name) => level(face[name])), nose: level(face.noseTip) };
}
