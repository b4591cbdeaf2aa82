import type { Picture } from '../picture.js';
import { cutSquare, placeInPicture, type Square } from './cut-square.js';
import { distanceBetween } from './geometry.js';
import {
  centreOfFace,
  heightOfFace,
  type Landmarks,
  landmarksOfMesh,
  leanOfFace,
} from './landmarks.js';
import type { Models, Sighting } from './models.js';

export interface FoundFace extends Pick<Sighting, 'age' | 'gender'> {
  landmarks: Landmarks;
}

const VIEW_PIXELS = 512;
const CLOSE_UP_IN_FACE_HEIGHTS = 2;
const MIN_CLOSE_UP_CONFIDENCE = 0.6;
/** A face that still leans once set upright was not where, or what, the first look said. */
const MAX_CLOSE_UP_LEAN_RADIANS = 0.35;
/** The detector misses a face that fills the view. */
const WHOLE_VIEW_MARGIN = 1.15;
const TILE_SHARE = 0.5;
const QUARTER_TURNS = [0, 0.5, -0.5, 1].map((halfTurns) => halfTurns * Math.PI);

/** Largest first. Looks closer, and at other quarter turns, only while it has found nothing. */
export async function findFaces(models: Models, picture: Picture): Promise<FoundFace[]> {
  for (const squares of [[wholeOf(picture)], tilesOf(picture)]) {
    for (const angle of QUARTER_TURNS) {
      const views = squares.map((square) => ({ ...square, angle }));
      const faces = await facesIn(models, picture, views);
      if (faces.length > 0) {
        return faces.sort((a, b) => heightOfFace(b.landmarks) - heightOfFace(a.landmarks));
      }
    }
  }
  return [];
}

function wholeOf({ width, height }: Picture): Square {
  const side = Math.max(width, height) * WHOLE_VIEW_MARGIN;
  return { centre: { x: width / 2, y: height / 2 }, side, angle: 0 };
}

/** Overlapping squares, in which a document's portrait is large enough for the detector. */
function tilesOf({ width, height }: Picture): Square[] {
  const side = Math.max(width, height) * TILE_SHARE;
  return centresAlong(height, side).flatMap((y) =>
    centresAlong(width, side).map((x) => ({ centre: { x, y }, side, angle: 0 })),
  );
}

function centresAlong(length: number, side: number): number[] {
  if (length <= side) return [length / 2];
  const steps = Math.ceil((length - side) / (side / 2));
  return Array.from(
    { length: steps + 1 },
    (_, step) => side / 2 + ((length - side) * step) / steps,
  );
}

async function facesIn(models: Models, picture: Picture, views: Square[]): Promise<FoundFace[]> {
  const faces: FoundFace[] = [];
  for (const view of views) {
    for (const sighting of await models.findFaces(cutSquare(picture, view, VIEW_PIXELS))) {
      const glimpse = landmarksInPicture(sighting, view);
      if (faces.some(({ landmarks }) => overlap(landmarks, glimpse))) continue;
      const face = await lookCloser(models, picture, glimpse);
      if (face && !faces.some(({ landmarks }) => overlap(landmarks, face.landmarks))) {
        faces.push(face);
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
  const { age, gender } = sighting;
  return { landmarks: landmarksInPicture(sighting, view), age, gender };
}

function landmarksInPicture(sighting: Sighting, view: Square): Landmarks {
  return landmarksOfMesh(sighting.mesh, (point) => placeInPicture(point, view, VIEW_PIXELS));
}

function overlap(one: Landmarks, other: Landmarks): boolean {
  return distanceBetween(centreOfFace(one), centreOfFace(other)) < heightOfFace(one) / 2;
}
