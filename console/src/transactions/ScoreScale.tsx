import { Box, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/client';
import { Tag, type Tone } from '../shared/Tag';

type Thresholds = Pick<
  Schemas['OrganizationSettings'],
  'riskThresholdLow' | 'riskThresholdMedium' | 'riskThresholdHigh'
>;

export function ScoreScale({
  thresholds,
  score,
}: {
  thresholds: Thresholds;
  score?: number;
}): ReactNode {
  const bands: { label: string; from: number; tone?: Tone }[] = [
    { label: 'Allow', from: 0, tone: 'good' },
    { label: 'Alert', from: thresholds.riskThresholdLow },
    { label: 'Review', from: thresholds.riskThresholdMedium, tone: 'warn' },
    { label: 'Block', from: thresholds.riskThresholdHigh, tone: 'bad' },
  ];
  return (
    <Stack gap="sm">
      <Box pos="relative" display="flex" h={8} mt={4} aria-hidden>
        {bands.map(({ label, from, tone }, index) => (
          <Box
            key={label}
            className="score-band"
            data-tone={tone}
            flex={Math.max(0, (bands[index + 1]?.from ?? 100) - from)}
          />
        ))}
        {score !== undefined && (
          <Box
            pos="absolute"
            top={-5}
            left={`calc(${score}% - 2px)`}
            w={4}
            h={18}
            bdrs={2}
            bg="var(--mantine-color-text)"
          />
        )}
      </Box>
      <Group gap="xs">
        {bands.map(({ label, from, tone }) => (
          <Tag key={label} tone={tone}>
            {label} from {from}
          </Tag>
        ))}
      </Group>
    </Stack>
  );
}
