import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, dirname, join, sep } from 'node:path';
import type { io, Tensor3D } from '@tensorflow/tfjs';

type Tensorflow = typeof import('@tensorflow/tfjs');

// Both packages default to native TensorFlow. Their WebAssembly builds load only by path, and so
// without types: these are the parts that are used.
interface Human {
  load(): Promise<void>;
  detect(input: Tensor3D, config: object): Promise<{ face: HumanFace[]; error: string | null }>;
}

export interface HumanFace {
  mesh: [number, number][];
  boxScore: number;
  age?: number;
  gender?: string;
}

interface Recogniser {
  loadFromDisk(folder: string): Promise<void>;
  computeFaceDescriptor(input: Tensor3D): Promise<Float32Array>;
}

interface Libraries {
  tf: Tensorflow;
  human: Human;
  recogniser: Recogniser;
}

const OFF = { enabled: false };
const HUMAN_SETTINGS = {
  backend: 'wasm',
  debug: false,
  warmup: 'none',
  modelBasePath: 'file://models/',
  // Otherwise Human takes a similar picture for the next frame of a video, and repeats its answer.
  cacheSensitivity: 0,
  face: {
    detector: { minConfidence: 0.3 },
    description: { minConfidence: 0 },
    iris: OFF,
    emotion: OFF,
  },
  filter: OFF,
  body: OFF,
  hand: OFF,
  gesture: OFF,
};

const require = createRequire(import.meta.url);

export async function loadLibraries(): Promise<Libraries> {
  const tf = require('@tensorflow/tfjs') as Tensorflow;
  // Production mode keeps TensorFlow from advertising its native build on the console.
  tf.enableProdMode();
  const human = await loadHuman(tf);
  return { tf, human, recogniser: await loadRecogniser() };
}

async function loadHuman(tf: Tensorflow): Promise<Human> {
  const dist = distOf('@vladmandic/human');
  readModelsFrom(tf, join(dist, '../models'));
  const library = require(join(dist, 'human.node-wasm.js')) as {
    Human: new (settings: object) => Human;
  };
  // Without a path of its own, Human fetches the WebAssembly files from a CDN.
  const wasmPath = distOf('@tensorflow/tfjs-backend-wasm') + sep;
  const human = new library.Human({ ...HUMAN_SETTINGS, wasmPath });
  await human.load();
  return human;
}

async function loadRecogniser(): Promise<Recogniser> {
  const dist = distOf('@vladmandic/face-api');
  const library = require(join(dist, 'face-api.node-wasm.js')) as {
    nets: { faceRecognitionNet: Recogniser };
  };
  await library.nets.faceRecognitionNet.loadFromDisk(join(dist, '../model'));
  return library.nets.faceRecognitionNet;
}

function distOf(packageName: string): string {
  return dirname(require.resolve(packageName));
}

/** TensorFlow without its native build can load a model only over HTTP, unless taught otherwise. */
function readModelsFrom(tf: Tensorflow, folder: string): void {
  async function load(name: string): Promise<io.ModelArtifacts> {
    const model = JSON.parse(await readFile(join(folder, `${name}.json`), 'utf8')) as io.ModelJSON;
    const weights = new Uint8Array(await readFile(join(folder, `${name}.bin`)));
    const specs = tf.io.getWeightSpecs(model.weightsManifest);
    return tf.io.getModelArtifactsForJSONSync(model, specs, weights.buffer);
  }

  function route(url: string | string[]): io.IOHandler | null {
    if (typeof url !== 'string' || !url.startsWith('file://')) return null;
    return { load: () => load(basename(url, '.json')) };
  }

  // The declared type leaves out the null by which a router declines an address.
  tf.io.registerLoadRouter(route as (url: string | string[]) => io.IOHandler);
}
