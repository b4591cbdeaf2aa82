import { Box, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatNumber } from '../shared/format';
import { PageLink } from '../shared/PageLink';
import type { Tone } from '../shared/Tag';

/** A count that leads to its rows, if it has any. */
export function Count({ of, to }: { of: number; to: string }): ReactNode {
  if (of > 0) return <PageLink to={to}>{formatNumber(of)}</PageLink>;
  return (
    <Text span c="dimmed">
      0
    </Text>
  );
}

interface MeterProps {
  of: number;
  most: number;
  tone?: Tone;
  /** The same in figures. */
  children: ReactNode;
}

export function Meter({ of, most, tone, children }: MeterProps): ReactNode {
  return (
    <Group gap="xs" wrap="nowrap">
      <Box miw="3.25rem" ta="right">
        {children}
      </Box>
      <Box className="meter" flex={1} data-tone={tone} aria-hidden>
        {of > 0 && <span style={{ width: `max(2px, ${(100 * of) / most}%)` }} />}
      </Box>
    </Group>
  );
}
