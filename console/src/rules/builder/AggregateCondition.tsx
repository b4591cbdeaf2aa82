import { Group, NativeSelect, NumberInput, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { AggregateDraft, Operator } from './draft';
import { FieldPicker } from './FieldPicker';
import { useProblems } from './problems';
import { fieldAt, operatorChoices, type RuleField, useVocabulary } from './vocabulary';
import { WindowInput } from './WindowInput';

interface Props {
  draft: AggregateDraft;
  path: string;
  onChange: (draft: AggregateDraft) => void;
}

type FunctionName = AggregateDraft['function'];

const FUNCTIONS: { value: FunctionName; label: string }[] = [
  { value: 'count', label: 'Number of payments' },
  { value: 'sum', label: 'Total' },
  { value: 'average', label: 'Average' },
  { value: 'maximum', label: 'Largest' },
  { value: 'distinct', label: 'Different values' },
];

function canMeasure(name: FunctionName, field: RuleField | undefined): boolean {
  return (name === 'distinct' ? field?.groupable : field?.measurable) ?? false;
}

export function AggregateCondition({ draft, path, onChange }: Props): ReactNode {
  const vocabulary = useVocabulary();
  const problem = useProblems(path);
  const change = (part: Partial<AggregateDraft>): void => onChange({ ...draft, ...part });
  const chosen = vocabulary.aggregates.find(({ name }) => name === draft.function);

  function chooseFunction(name: FunctionName): void {
    const usual = name === 'distinct' ? 'receiver.account' : 'baseAmount';
    const stillFits = canMeasure(name, fieldAt(vocabulary, draft.field));
    change({ function: name, field: stillFits ? draft.field : usual });
  }

  return (
    <Stack gap="xs">
      <Group gap="xs" align="start">
        <NativeSelect
          size="xs"
          label="Figure"
          title={chosen?.description}
          data={FUNCTIONS}
          value={draft.function}
          onChange={(event) => chooseFunction(event.target.value as FunctionName)}
          error={problem('aggregate')}
        />
        {draft.function !== 'count' && (
          <FieldPicker
            label="Of"
            path={draft.field}
            offers={(field) => canMeasure(draft.function, field)}
            onChange={(field) => change({ field })}
            error={problem('aggregate.field')}
          />
        )}
        <FieldPicker
          label="With the same"
          path={draft.groupBy}
          offers={({ groupable }) => groupable}
          onChange={(groupBy) => change({ groupBy })}
          error={problem('aggregate.groupBy')}
        />
      </Group>
      <Group gap="xs" align="start">
        <WindowInput
          window={draft.window}
          onChange={(window) => change({ window })}
          error={problem('aggregate.windowSeconds')}
        />
        <NativeSelect
          size="xs"
          w={128}
          label="Operator"
          data={operatorChoices(vocabulary, chosen?.operators ?? [])}
          value={draft.operator}
          onChange={(event) => change({ operator: event.target.value as Operator })}
        />
        <NumberInput
          size="xs"
          flex="0 1 12rem"
          label="Value"
          allowNegative
          thousandSeparator=","
          trimLeadingZeroesOnBlur={false}
          value={draft.value}
          onChange={(value) => change({ value })}
          error={problem('value')}
        />
      </Group>
      {draft.filter.length > 0 && (
        <Text size="xs" c="dimmed">
          Only payments where all of these hold are taken in.
        </Text>
      )}
    </Stack>
  );
}
