import type { ReactNode } from 'react';
import type { Schemas } from '../api/client';
import { Tag, type Tone } from '../shared/Tag';
import { inWords } from '../shared/words';

export type Decision = Schemas['TransactionItem']['decision'];

export const DECISION_TONES: Record<Decision, Tone> = {
  ALLOW: 'good',
  CHALLENGE: 'warn',
  REVIEW: 'warn',
  BLOCK: 'bad',
};

export function DecisionTag({ decision }: { decision: Decision }): ReactNode {
  return <Tag tone={DECISION_TONES[decision]}>{inWords(decision)}</Tag>;
}
