import { centreOf, directionOf, distanceBetween, type Point } from '../geometry.js';
import type { Face } from '../face-reading.js';

/** Places in MediaPipe's mesh. Left and right are the person's own. */
const MESH_INDEX = {
  rightEyeOuter: 33,
  rightEyeInner: 133,
  leftEyeInner: 362,
  leftEyeOuter: 263,
  mouthRight: 61,
  mouthLeft: 291,
  noseTip: 4,
  noseBase: 2,
  forehead: 10,
  chin: 152,
  rightCheek: 234,
  leftCheek: 454,
};

export type Landmarks = Record<keyof typeof MESH_INDEX, Point>;

function collect(pointOf: (name: string, index: number) => Point): Landmarks {
  const entries = Object.entries(MESH_INDEX).map(([name, index]) => [name, pointOf(name, index)]);
  return Object.fromEntries(entries) as Landmarks;
}

export function landmarksOfMesh(mesh: Point[], place: (point: Point) => Point): Landmarks {
  return collect((_name, index) => place(mesh[index]!));
}

export function landmarksOfPose(pose: Face['pose']): Landmarks {
  return collect((name) => ({ x: pose[`${name}X`] ?? NaN, y: pose[`${name}Y`] ?? NaN }));
}

export function poseOf(landmarks: Landmarks): Face['pose'] {
  const pose: Face['pose'] = {};
  for (const [name, { x, y }] of Object.entries(landmarks)) {
    pose[`${name}X`] = x;
    pose[`${name}Y`] = y;
  }
  return pose;
}

export function centreOfFace(face: Landmarks): Point {
  return centreOf([face.forehead, face.chin, face.rightCheek, face.leftCheek]);
}

export function widthOfFace(face: Landmarks): number {
  return distanceBetween(face.rightCheek, face.leftCheek);
}

export function heightOfFace(face: Landmarks): number {
  return distanceBetween(face.forehead, face.chin);
}

export function leanOfFace(face: Landmarks): number {
  return directionOf(face.rightEyeOuter, face.leftEyeOuter);
}
