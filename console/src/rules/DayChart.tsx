import { Box, ColorSwatch, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { DataTable } from '../shared/DataTable';
import { formatNumber } from '../shared/format';
import { type Bar, barsOf, type Day } from './day-bars';

const HEIGHT = 120;
const MAX_BAR_WIDTH = 56;
const COLORS = {
  matched: 'color-mix(in srgb, var(--mantine-color-dimmed) 45%, transparent)',
  alerts: 'var(--mantine-color-anchor)',
};

export function DayChart({ days }: { days: Day[] }): ReactNode {
  const { bars, daysPerBar } = barsOf(days);
  const most = Math.max(...bars.map(({ matched }) => matched));
  const title = daysPerBar === 1 ? 'Matches a day' : `Matches in ${daysPerBar} days`;
  return (
    <Stack gap={6} component="figure" m={0}>
      <Group gap="md" component="figcaption" fz="xs">
        <b>{title}</b>
        <Key color={COLORS.alerts}>With an alert</Key>
        <Key color={COLORS.matched}>Without</Key>
      </Group>
      <Group gap="xs" align="start" wrap="nowrap" fz="xs" c="dimmed" className="figures">
        <Stack h={HEIGHT} justify="space-between" align="end" aria-hidden>
          <span>{formatNumber(most)}</span>
          <span>0</span>
        </Stack>
        <Box flex={1} maw={bars.length * MAX_BAR_WIDTH}>
          <Bars bars={bars} most={most} title={title} />
          <Group justify="space-between" wrap="nowrap" style={{ whiteSpace: 'nowrap' }} aria-hidden>
            <span>{bars[0]?.label}</span>
            {bars.length > 1 && <span>{bars.at(-1)?.label}</span>}
          </Group>
        </Box>
      </Group>
      <details className="fold">
        <summary>As a table</summary>
        <div className="tall-list">
          <DataTable
            label={title}
            rows={bars}
            columns={[
              { title: daysPerBar === 1 ? 'Day' : 'From', cell: ({ label }) => label },
              { title: 'Matches', align: 'right', cell: ({ matched }) => formatNumber(matched) },
              { title: 'Alerts', align: 'right', cell: ({ alerts }) => formatNumber(alerts) },
            ]}
          />
        </div>
      </details>
    </Stack>
  );
}

/** One unit is a bar across and a payment up. */
function Bars({ bars, most, title }: { bars: Bar[]; most: number; title: string }): ReactNode {
  const rectangle = (index: number, height: number, fill: string): ReactNode => (
    <rect x={index + 0.1} width={0.8} y={most - height} height={height} fill={fill} />
  );
  return (
    <svg
      role="img"
      aria-label={`${title}, at most ${most}`}
      width="100%"
      height={HEIGHT}
      viewBox={`0 0 ${bars.length} ${most}`}
      preserveAspectRatio="none"
    >
      {bars.map(({ label, matched, alerts }, index) => (
        <g key={label}>
          <title>{`${label}: ${matched} matched, ${alerts} with an alert`}</title>
          {rectangle(index, most, 'var(--surface)')}
          {rectangle(index, matched, COLORS.matched)}
          {rectangle(index, alerts, COLORS.alerts)}
        </g>
      ))}
    </svg>
  );
}

function Key({ color, children }: { color: string; children: string }): ReactNode {
  return (
    <Group gap={4}>
      <ColorSwatch color={color} size={10} radius={2} withShadow={false} />
      <Text size="xs" c="dimmed">
        {children}
      </Text>
    </Group>
  );
}
