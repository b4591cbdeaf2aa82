import { Group, NativeSelect, NumberInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Window, WINDOW_UNITS } from './draft';
import { useVocabulary } from './vocabulary';

interface Props {
  window: Window;
  onChange: (window: Window) => void;
  error: string | undefined;
}

const UNITS = Object.entries(WINDOW_UNITS).map(([label, seconds]) => ({
  label,
  value: String(seconds),
}));

export function WindowInput({ window, onChange, error }: Props): ReactNode {
  const longestDays = useVocabulary().limits.windowSeconds / WINDOW_UNITS.days;
  return (
    <Group gap="xs" align="start" wrap="nowrap">
      <NumberInput
        size="xs"
        w={80}
        label="Within"
        allowDecimal={false}
        value={window.count}
        onChange={(count) => onChange({ ...window, count })}
        // The API's own message counts in seconds.
        error={error && `From 1 second to ${longestDays} days.`}
      />
      <NativeSelect
        size="xs"
        label="Unit"
        data={UNITS}
        value={window.unitSeconds}
        onChange={(event) => onChange({ ...window, unitSeconds: Number(event.target.value) })}
      />
    </Group>
  );
}
