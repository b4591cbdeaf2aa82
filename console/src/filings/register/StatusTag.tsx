import type { ReactNode } from 'react';
import { Tag, type Tone } from '../../shared/Tag';
import { inWords } from '../../shared/words';
import type { Filing } from '../filing';

export const STATUS_TONES: Record<Filing['status'], Tone | undefined> = {
  GENERATED: 'warn',
  SUBMITTED: undefined,
  ACCEPTED: 'good',
  REJECTED: 'bad',
};

export function StatusTag({
  status,
  superseded,
}: {
  status: Filing['status'];
  superseded?: boolean;
}): ReactNode {
  if (superseded) return <Tag hollow>{inWords(status)}, replaced</Tag>;
  return <Tag tone={STATUS_TONES[status]}>{inWords(status)}</Tag>;
}
