import type { ReactNode } from 'react';
import type { Schemas } from '../api/client';
import { Tag, type Tone } from '../shared/Tag';
import { inWords } from '../shared/words';
import { DECISION_TONES } from '../transactions/DecisionTag';
import type { Alert } from './alert';

const FIRST = { ALLOW: 'Allowed', CHALLENGE: 'Challenged', REVIEW: 'Held', BLOCK: 'Blocked' };
const LATER = { ...FIRST, ALLOW: 'Released', BLOCK: 'Stopped' };

export const PRIORITY_TONES: Record<Alert['priority'], Tone | undefined> = {
  Critical: 'bad',
  High: 'warn',
  Medium: undefined,
  Low: undefined,
};

/** Where a payment stands now. */
export function FateTag({ of }: { of: Pick<Alert, 'decision' | 'finalDecision'> }): ReactNode {
  const words = of.decision === of.finalDecision ? FIRST : LATER;
  return <Tag tone={DECISION_TONES[of.finalDecision]}>{words[of.finalDecision]}</Tag>;
}

export function StatusTag({ status }: { status: Schemas['CaseSummary']['status'] }): ReactNode {
  return <Tag tone={status === 'ESCALATED' ? 'bad' : undefined}>{inWords(status)}</Tag>;
}

export function PriorityTag({ priority }: { priority: Alert['priority'] }): ReactNode {
  return <Tag tone={PRIORITY_TONES[priority]}>{priority}</Tag>;
}
