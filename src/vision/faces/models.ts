import type { Tensor3D } from '@tensorflow/tfjs';
import type { Point } from '../geometry.js';
import type { Picture } from '../picture.js';
import { type HumanFace, loadLibraries } from './libraries.js';

export interface Sighting {
  /** MediaPipe's 468 points. */
  mesh: Point[];
  confidence: number;
  age: number;
  gender: 'male' | 'female';
}

export interface Models {
  findFaces(picture: Picture): Promise<Sighting[]>;
  /** Finds the likeliest face only, and estimates its age and gender too. */
  studyFace(picture: Picture): Promise<Sighting | undefined>;
  describe(chip: Picture): Promise<number[]>;
}

const MAX_FACES = 6;
let loading: Promise<Models> | undefined;

export function faceModels(): Promise<Models> {
  loading ??= loadModels();
  return loading;
}

async function loadModels(): Promise<Models> {
  const { tf, human, recogniser } = await loadLibraries();

  async function run<T>(picture: Picture, model: (input: Tensor3D) => Promise<T>): Promise<T> {
    const input = tf.tensor3d(new Float32Array(picture.rgb), [picture.height, picture.width, 3]);
    try {
      return await model(input);
    } finally {
      input.dispose();
    }
  }

  async function detect(picture: Picture, most: number, withAge: boolean): Promise<Sighting[]> {
    const face = { detector: { maxDetected: most }, description: { enabled: withAge } };
    const result = await run(picture, (input) => human.detect(input, { face }));
    if (result.error) throw new Error(`Face detection failed: ${result.error}`);
    return result.face.map(toSighting);
  }

  return {
    findFaces: (picture) => detect(picture, MAX_FACES, false),
    studyFace: async (picture) => (await detect(picture, 1, true))[0],
    describe: async (chip) => [
      ...(await run(chip, (input) => recogniser.computeFaceDescriptor(input))),
    ],
  };
}

function toSighting(face: HumanFace): Sighting {
  return {
    mesh: face.mesh.map(([x, y]) => ({ x, y })),
    confidence: face.boxScore,
    age: Math.round(face.age ?? 0),
    gender: face.gender === 'female' ? 'female' : 'male',
  };
}
