import { Button, Checkbox, Group, NumberInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/client';
import { Section } from '../../shared/Section';

export type Guardrails = Schemas['Guardrails'];

interface Props {
  draft: Guardrails;
  isChanged: boolean;
  isChecking: boolean;
  onChange: (draft: Guardrails) => void;
  onApply: () => void;
}

/** The most rows that a file may have. */
const MOST_ROWS = 5_000_000;

export function GuardrailSection({
  draft,
  isChanged,
  isChecking,
  onChange,
  onApply,
}: Props): ReactNode {
  return (
    <Section title="Guardrails" description="If one is broken, no row is imported.">
      <NumberInput
        label="Most invalid rows"
        placeholder="No limit"
        maw={200}
        allowDecimal={false}
        max={MOST_ROWS}
        clampBehavior="strict"
        value={draft.maxInvalidRows ?? ''}
        onChange={(value) =>
          onChange({ ...draft, maxInvalidRows: value === '' ? undefined : Number(value) })
        }
      />
      <Checkbox
        label="Allow no duplicates"
        checked={draft.duplicateHandling === 'BLOCK_IMPORT'}
        onChange={({ target }) =>
          onChange({ ...draft, duplicateHandling: target.checked ? 'BLOCK_IMPORT' : undefined })
        }
      />
      <Group>
        <Button
          variant="default"
          size="xs"
          disabled={!isChanged && !isChecking}
          loading={isChecking}
          onClick={onApply}
        >
          Apply and check again
        </Button>
      </Group>
    </Section>
  );
}
