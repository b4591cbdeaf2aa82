// From a verification's files and documents, newest first, to what its checks can use. Pure.
import type { Artifact, IdentityDocument } from '../platform/database/generated/client.js';
import type { DocumentEvidence, Slot } from '../verification/evidence.js';
import type { Readings } from '../vision/analysis.js';
import type { DocumentReading, Signal } from '../vision/document-reading.js';
import type { Face } from '../vision/face-reading.js';

/** After this many poor images of one kind, a person looks instead. */
const MAX_TRIES = 5;

export const ANALYSIS_FAILED = 'The file could not be analysed. Send another image.';
export const FILE_DELETED = 'The file has been deleted.';

export type ReadFile = Artifact & { readings: Readings | undefined };
export type ReadDocument = IdentityDocument & { file: ReadFile };

export function selfieSlot(selfies: ReadFile[]): Slot<Face> {
  const [latest] = selfies;
  if (!latest) return { state: 'missing' };
  if (latest.status === 'uploaded') return unfinished(latest);
  const { face, retake } = latest.readings?.faces ?? {};
  if (face && !retake)
    return { state: 'ready', artifactId: latest.id, sha256: latest.sha256, value: face };
  return unusable(latest, retake ?? latest.problem, selfies.length);
}

export function documentSlot(documents: ReadDocument[]): Slot<DocumentEvidence> {
  const fronts = documents.filter(({ side }) => side === 'front');
  const [front] = fronts;
  if (!front) return { state: 'missing' };
  const back = documents.find(({ side }) => side === 'back');
  const unread = [front, back].find((one) => one?.status === 'received');
  if (unread) return unfinished(unread.file);
  const { file } = front;
  if (front.problem || !file.readings) return unusable(file, front.problem, fronts.length);
  const againstBack =
    back?.status === 'flagged' ? signalsOf(back).filter(({ status }) => status === 'failed') : [];
  const value = {
    reading: file.readings.document as DocumentReading,
    signals: [...signalsOf(front), ...againstBack],
  };
  return { state: 'ready', artifactId: file.id, sha256: file.sha256, value };
}

function signalsOf(document: IdentityDocument): Signal[] {
  return document.signals as unknown as Signal[];
}

function unfinished({ scanStatus }: Artifact): Slot<never> {
  if (scanStatus !== 'error') return { state: 'processing' };
  return {
    state: 'stalled',
    problem: 'The malware scanner could not be reached, so the file was not opened.',
  };
}

function unusable({ status }: Artifact, problem: string | null, tries: number): Slot<never> {
  const mayRetake = status !== 'quarantined' && tries < MAX_TRIES;
  return {
    state: 'unusable',
    problem: problem ?? FILE_DELETED,
    mayRetake,
    isOurFault: problem === ANALYSIS_FAILED,
  };
}
