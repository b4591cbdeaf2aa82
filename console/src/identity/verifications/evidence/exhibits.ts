import { inWords } from '../../../shared/words';
import type { Artifact, Evidence, IdentityDocument } from './evidence';

/** One thing that was handed in: a file, a document, or a document with its file. */
export interface Exhibit {
  id: string;
  title: string;
  createdAt: string;
  artifact?: Artifact;
  document?: IdentityDocument;
}

export interface Exhibits {
  /** What the checks judge: the newest front, selfie and back. */
  latest: Exhibit[];
  earlier: Exhibit[];
  /** Files that no check looks at. */
  others: Exhibit[];
}

/** The API lists files and documents newest first. */
export function exhibitsOf({ artifacts, documents }: Evidence): Exhibits {
  const sides = documents.map((document) => fromDocument(document, artifacts));
  const fronts = sides.filter(({ document }) => document?.side === 'front');
  const backs = sides.filter(({ document }) => document?.side === 'back');
  const selfies = artifacts.filter(isSelfie).map((artifact) => fromFile(artifact, 'Selfie'));
  const kinds = [fronts, selfies, backs];

  const judgedIds = kinds.flat().map(({ artifact }) => artifact?.id);
  const unjudged = artifacts.filter(({ id }) => !judgedIds.includes(id));
  return {
    latest: kinds.flatMap((tries) => tries.slice(0, 1)),
    earlier: kinds.flatMap((tries) => tries.slice(1)),
    others: unjudged.map((artifact) => fromFile(artifact, inWords(artifact.artifactType))),
  };
}

function isSelfie({ artifactType, uploadSessionStatus }: Artifact): boolean {
  return artifactType === 'selfie_image' && uploadSessionStatus === 'completed';
}

function fromDocument(document: IdentityDocument, artifacts: Artifact[]): Exhibit {
  return {
    id: document.id,
    title: document.side === 'front' ? 'Document' : 'Back of the document',
    createdAt: document.createdAt,
    artifact: artifacts.find(({ id }) => id === document.artifactId),
    document,
  };
}

function fromFile(artifact: Artifact, title: string): Exhibit {
  return { id: artifact.id, title, createdAt: artifact.createdAt, artifact };
}
