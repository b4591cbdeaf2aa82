import type { ReactNode } from 'react';
import { Tag } from '../../shared/Tag';
import { Time } from '../../shared/Time';

export function Expiry({ expiresAt }: { expiresAt: string | null }): ReactNode {
  if (!expiresAt) return 'Never';
  return (
    <>
      <Time value={expiresAt} /> {isPast(expiresAt) && <Tag tone="warn">Expired</Tag>}
    </>
  );
}

function isPast(instant: string): boolean {
  return Date.parse(instant) <= Date.now();
}
