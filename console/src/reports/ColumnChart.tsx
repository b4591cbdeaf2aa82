import { Box, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatNumber } from '../shared/format';
import type { Tone } from '../shared/Tag';
import { axisTop } from './trend';

const HEIGHT = 132;

interface Props {
  title: string;
  tone?: Tone;
  columns: { label: string; count: number; note: string; to: string }[];
}

/** Its links are for the pointer. The keyboard finds the same ones in the table beside it. */
export function ColumnChart({ title, tone, columns }: Props): ReactNode {
  const top = axisTop(Math.max(...columns.map(({ count }) => count)));
  return (
    <Stack component="figure" aria-label={title} gap="sm" m={0} miw={0}>
      <Text component="figcaption" size="xs" fw={600}>
        {title}
      </Text>
      <Group gap="xs" align="start" wrap="nowrap" fz="xs" c="dimmed" className="figures">
        <Stack h={HEIGHT + 12} mt={-6} lh={1} justify="space-between" align="end" aria-hidden>
          {[top, top / 2, 0].map((tick) => (
            <span key={tick}>{formatNumber(tick)}</span>
          ))}
        </Stack>
        <Box flex={1} miw={0}>
          <Box className="columns" h={HEIGHT} data-tone={tone}>
            {columns.map(({ label, count, note, to }) => (
              <Link
                key={label}
                to={to}
                className="column"
                tabIndex={-1}
                title={`${label}: ${formatNumber(count)}, ${note}`}
              >
                {count > 0 && <span style={{ height: `max(2px, ${(100 * count) / top}%)` }} />}
              </Link>
            ))}
          </Box>
          <Group justify="space-between" wrap="nowrap" mt={4} aria-hidden>
            <span>{columns[0]?.label}</span>
            {columns.length > 1 && <span>{columns.at(-1)?.label}</span>}
          </Group>
        </Box>
      </Group>
    </Stack>
  );
}
