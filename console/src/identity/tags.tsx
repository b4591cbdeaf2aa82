import type { ReactNode } from 'react';
import { Tag, type Tone } from '../shared/Tag';
import { inWords } from '../shared/words';

export const ENVIRONMENTS = ['production', 'sandbox'] as const;

export type Environment = (typeof ENVIRONMENTS)[number];

const STATES: Record<Tone, string[]> = {
  good: ['active', 'approve', 'confirmed', 'delivered', 'low', 'matched', 'passed', 'verified'],
  warn: ['in_review', 'medium', 'partial', 'pending', 'review', 'unavailable'],
  bad: ['failed', 'high', 'mismatched', 'reject', 'rejected'],
};
const TONES: Tone[] = ['good', 'warn', 'bad'];

/** A status, a decision or a risk level, in the identity API's words. */
export function StateTag({ state }: { state: string }): ReactNode {
  const tone = TONES.find((candidate) => STATES[candidate].includes(state));
  return (
    <Tag tone={tone} hollow={state === 'unchecked'}>
      {inWords(state)}
    </Tag>
  );
}

export function EnvironmentTag({ environment }: { environment: Environment }): ReactNode {
  return <Tag tone={environment === 'sandbox' ? 'warn' : undefined}>{inWords(environment)}</Tag>;
}

export function RiskTag({ score, level }: { score: number; level: string }): ReactNode {
  return (
    <span className="figures" style={{ whiteSpace: 'nowrap' }}>
      <StateTag state={level} /> {score}
    </span>
  );
}
