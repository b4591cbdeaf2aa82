import { useInterval } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { useFormatTime } from '../shared/format';
import { Tag } from '../shared/Tag';

const TICK_MS = 15_000;
const SOON_MINUTES = 15;

interface Props {
  dueAt: string | null;
  /** For a deadline that has a warning period of its own. */
  isSoon?: boolean;
}

export function SlaClock({ dueAt, isSoon }: Props): ReactNode {
  const formatTime = useFormatTime();
  const [now, setNow] = useState(Date.now);
  useInterval(() => setNow(Date.now()), TICK_MS, { autoInvoke: true });
  if (!dueAt) return '–';
  const minutes = (Date.parse(dueAt) - now) / 60_000;
  const warning = isSoon || minutes < SOON_MINUTES ? 'warn' : undefined;
  return (
    <Tag tone={minutes < 0 ? 'bad' : warning}>
      <time dateTime={dueAt} title={`Due ${formatTime(dueAt)}`}>
        {formatSpan(Math.abs(minutes))} {minutes < 0 ? 'overdue' : 'left'}
      </time>
    </Tag>
  );
}

function formatSpan(exactMinutes: number): string {
  const minutes = Math.max(1, Math.round(exactMinutes));
  const hours = Math.floor(minutes / 60);
  const parts =
    hours >= 24
      ? [`${Math.floor(hours / 24)}d`, `${hours % 24}h`]
      : [`${hours}h`, `${minutes % 60}m`];
  return parts.filter((part) => !part.startsWith('0')).join(' ');
}
