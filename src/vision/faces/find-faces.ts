import { distanceBetween } from '../geometry.js';
import type { Picture } from '../picture.js';
import { cutSquare, placeInPicture, type Square } from './cut-square.js';
import {
  centreOfFace,
  heightOfFace,
  type Landmarks,
  landmarksOfMesh,
  leanOfFace,
} from './landmarks.js';
import type { Models, Sighting } from './models.js';
import { searchesOf } from './search-views.js';

export interface FoundFace extends Pick<Sighting, 'age' | 'gender' | 'confidence'> {
  landmarks: Landmarks;
}

const VIEW_PIXELS = 512;
const CLOSE_UP_IN_FACE_HEIGHTS = 2;
const MIN_CLOSE_UP_CONFIDENCE = 0.6;
/** A face that still leans once set upright was not where, or what, the first look said. */
const MAX_CLOSE_UP_LEAN_RADIANS = 0.35;
/** The detector also answers to a face on its side or upside down, but less surely than this. */
const SURE_CONFIDENCE = 0.8;

/** Largest first. Searches on until it is sure of the largest, or else gives its best find. */
export async function findFaces(models: Models, picture: Picture): Promise<FoundFace[]> {
  let best: FoundFace[] = [];
  for (const views of searchesOf(picture)) {
    const faces = await facesIn(models, picture, views);
    faces.sort((a, b) => heightOfFace(b.landmarks) - heightOfFace(a.landmarks));
    if (confidenceIn(faces) > confidenceIn(best)) best = faces;
    if (confidenceIn(best) >= SURE_CONFIDENCE) break;
  }
  return best;
}

function confidenceIn(faces: FoundFace[]): number {
  return faces[0]?.confidence ?? 0;
}

async function facesIn(models: Models, picture: Picture, views: Square[]): Promise<FoundFace[]> {
  const faces: FoundFace[] = [];
  for (const view of views) {
    for (const sighting of await models.findFaces(cutSquare(picture, view, VIEW_PIXELS))) {
      const glimpse = landmarksInPicture(sighting, view);
      if (faces.some(({ landmarks }) => overlap(landmarks, glimpse))) continue;
      const face = await lookCloser(models, picture, glimpse);
      if (face && !faces.some(({ landmarks }) => overlap(landmarks, face.landmarks))) {
        faces.push({ ...face, confidence: Math.min(face.confidence, sighting.confidence) });
      }
    }
  }
  return faces;
}

/** An upright close-up weeds out false sightings, and gives steadier landmarks. */
async function lookCloser(
  models: Models,
  picture: Picture,
  glimpse: Landmarks,
): Promise<FoundFace | undefined> {
  const view = {
    centre: centreOfFace(glimpse),
    side: heightOfFace(glimpse) * CLOSE_UP_IN_FACE_HEIGHTS,
    angle: leanOfFace(glimpse),
  };
  const sighting = await models.studyFace(cutSquare(picture, view, VIEW_PIXELS));
  if (!sighting || sighting.confidence < MIN_CLOSE_UP_CONFIDENCE) return undefined;
  const lean = leanOfFace(landmarksOfMesh(sighting.mesh, (point) => point));
  if (Math.abs(lean) > MAX_CLOSE_UP_LEAN_RADIANS) return undefined;
  const { age, gender, confidence } = sighting;
  return { landmarks: landmarksInPicture(sighting, view), age, gender, confidence };
}

function landmarksInPicture(sighting: Sighting, view: Square): Landmarks {
  return landmarksOfMesh(sighting.mesh, (point) => placeInPicture(point, view, VIEW_PIXELS));
}

function overlap(one: Landmarks, other: Landmarks): boolean {
  return distanceBetween(centreOfFace(one), centreOfFace(other)) < heightOfFace(one) / 2;
}
