import type { ReactNode } from 'react';
import { useFormatTime } from './format';

export function Time({ value }: { value: string }): ReactNode {
  const formatTime = useFormatTime();
  return (
    <time dateTime={value} title={value} style={{ whiteSpace: 'nowrap' }}>
      {formatTime(value)}
    </time>
  );
}
