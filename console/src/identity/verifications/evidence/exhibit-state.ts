import type { Tone } from '../../../shared/Tag';
import type { Artifact, IdentityDocument } from './evidence';
import type { Exhibit } from './exhibits';

export interface ExhibitState {
  label: string;
  tone?: Tone;
  reason?: string | null;
}

const DOCUMENT_STATES: Record<IdentityDocument['status'], ExhibitState> = {
  received: { label: 'Being read' },
  accepted: { label: 'No signal failed' },
  flagged: { label: 'Flagged', tone: 'bad' },
  retake_needed: { label: 'Retake needed', tone: 'warn' },
  unusable: { label: 'Unusable', tone: 'warn' },
};

/** What keeps a file from being used comes before what was read from it. */
export function stateOf({ artifact, document }: Exhibit): ExhibitState {
  const obstacle = artifact && obstacleOf(artifact);
  if (obstacle) return obstacle;
  if (!document && artifact?.problem)
    return { ...DOCUMENT_STATES.retake_needed, reason: artifact.problem };
  if (!document) return { label: 'Received' };
  return { ...DOCUMENT_STATES[document.status], reason: document.problem };
}

function obstacleOf(artifact: Artifact): ExhibitState | undefined {
  switch (artifact.status) {
    case 'registered':
      return { label: 'Not uploaded' };
    case 'uploaded':
      if (artifact.scanStatus !== 'error') return { label: 'Being processed' };
      return {
        label: 'Not scanned',
        tone: 'warn',
        reason: 'The malware scanner could not be reached, so the file was not opened.',
      };
    case 'unreadable':
      return { label: 'Unreadable', tone: 'warn', reason: artifact.problem };
    case 'quarantined':
      return { label: 'Quarantined', tone: 'bad', reason: artifact.problem };
    case 'deleted':
      return { label: 'Deleted', reason: 'The file is no longer kept: its retention has ended.' };
    case 'processed':
      return undefined;
  }
}
