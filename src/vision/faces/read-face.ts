import { Mutex } from 'async-mutex';
import type { FaceReading } from '../face-reading.js';
import type { Picture } from '../picture.js';
import { faceChip } from './face-chip.js';
import { findFaces } from './find-faces.js';
import { qualityOf } from './image-quality.js';
import { heightOfFace, poseOf, widthOfFace } from './landmarks.js';
import { faceModels } from './models.js';
import { NO_FACE, retakeAdvice } from './retake.js';

/** Beside the largest face, a smaller one is a document's ghost image or a passer-by. */
const MIN_SUBJECT_SHARE = 0.65;

/** The models keep state while they run, so pictures take turns. */
const turn = new Mutex();

export function readFace(picture: Picture): Promise<FaceReading> {
  return turn.runExclusive(() => read(picture));
}

async function read(picture: Picture): Promise<FaceReading> {
  const models = await faceModels();
  const faces = await findFaces(models, picture);
  if (!faces[0]) return { count: 0, retake: NO_FACE };

  const { landmarks, age, gender } = faces[0];
  const minHeight = heightOfFace(landmarks) * MIN_SUBJECT_SHARE;
  const count = faces.filter((face) => heightOfFace(face.landmarks) >= minHeight).length;
  const chip = faceChip(picture, landmarks);
  const face = { descriptor: await models.describe(chip), age, gender, pose: poseOf(landmarks) };
  const retake = retakeAdvice(count, widthOfFace(landmarks), qualityOf(chip));
  return retake ? { count, face, retake } : { count, face };
}
