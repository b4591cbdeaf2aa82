import {
  ActionIcon,
  Box,
  Button,
  Checkbox,
  Group,
  Input,
  NativeSelect,
  Paper,
  Stack,
} from '@mantine/core';
import { Plus, X } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { flushSync } from 'react-dom';
import { AggregateCondition } from './AggregateCondition';
import { type GroupDraft, type ItemDraft, newAggregate, newField, newGroup } from './draft';
import { FieldCondition } from './FieldCondition';
import { useProblems } from './problems';
import { useVocabulary } from './vocabulary';

/** Where a list of conditions, or one of them, is. */
interface Place {
  /** As the API names it, such as `conditions.0.any`. */
  path: string;
  /** As people do, such as `1.2`. */
  numbers: number[];
  depth: number;
  inFilter: boolean;
}

export const TOP: Place = { path: 'conditions', numbers: [], depth: 0, inFilter: false };

const JOINTS = [
  { value: 'any', label: 'Any of these' },
  { value: 'all', label: 'All of these' },
];

interface ListProps {
  items: ItemDraft[];
  place: Place;
  onChange: (items: ItemDraft[]) => void;
}

export function ConditionList({ items, place, onChange }: ListProps): ReactNode {
  const problem = useProblems(place.path)();
  const { limits } = useVocabulary();
  const buttons = useRef<HTMLDivElement>(null);
  const rows = useRef<HTMLDivElement>(null);
  const isFull = items.length >= limits.groupSize;
  const canNest = place.depth < limits.depth;

  // The focus goes to what was added, and stays near what was removed.
  function add(item: ItemDraft): void {
    flushSync(() => onChange([...items, item]));
    rows.current?.lastElementChild?.querySelector<HTMLElement>('input, select')?.focus();
  }
  function remove(index: number): void {
    flushSync(() => onChange(items.toSpliced(index, 1)));
    buttons.current?.querySelector('button')?.focus();
  }
  const adder = (label: string, make: () => ItemDraft): ReactNode => (
    <Button
      size="compact-xs"
      variant="default"
      leftSection={<Plus size={12} />}
      disabled={isFull}
      onClick={() => add(make())}
    >
      {label}
    </Button>
  );

  return (
    <Stack gap="xs">
      <Stack gap="xs" ref={rows} display={items.length === 0 ? 'none' : undefined}>
        {items.map((item, index) => (
          <ConditionCard
            key={item.key}
            item={item}
            place={{
              ...place,
              path: `${place.path}.${index}`,
              numbers: [...place.numbers, index + 1],
            }}
            onChange={(changed) => onChange(items.with(index, changed))}
            onRemove={() => remove(index)}
          />
        ))}
      </Stack>
      {problem && <Input.Error role="alert">{problem}</Input.Error>}
      <Group gap={6} ref={buttons}>
        {adder(place.inFilter ? 'Add filter' : 'Add condition', newField)}
        {canNest && !place.inFilter && adder('Add aggregate', newAggregate)}
        {canNest && adder(place.inFilter ? 'Add filter group' : 'Add group', newGroup)}
      </Group>
    </Stack>
  );
}

interface ItemProps {
  item: ItemDraft;
  place: Place;
  onChange: (item: ItemDraft) => void;
}

function ConditionCard({ onRemove, ...props }: ItemProps & { onRemove: () => void }): ReactNode {
  const { item, place, onChange } = props;
  const inner = item.negated
    ? { ...place, path: `${place.path}.not`, depth: place.depth + 1 }
    : place;
  const [outside, inside] = [useProblems(place.path)(), useProblems(inner.path)()];
  const problem = outside ?? inside;
  const name = `${item.kind === 'group' ? 'Group' : 'Condition'} ${place.numbers.join('.')}`;
  return (
    <Paper
      role="group"
      aria-label={name}
      withBorder
      p="xs"
      bg={place.numbers.length % 2 === 1 ? 'var(--surface)' : undefined}
    >
      <Group gap="xs" align="start" wrap="nowrap">
        <Stack gap="xs" flex={1} miw={0}>
          <ConditionInputs {...props} place={inner} />
          {problem && <Input.Error role="alert">{problem}</Input.Error>}
        </Stack>
        <Group gap={6} wrap="nowrap" mt={item.kind === 'group' ? 4 : 26}>
          <Checkbox
            size="xs"
            label="Not"
            title="Holds when this does not, and so also when its value is missing."
            checked={item.negated}
            onChange={(event) => onChange({ ...item, negated: event.target.checked })}
          />
          <ActionIcon
            size="sm"
            variant="subtle"
            color="gray"
            aria-label={`Remove ${name.toLowerCase()}`}
            onClick={onRemove}
          >
            <X size={14} />
          </ActionIcon>
        </Group>
      </Group>
      <Members {...props} place={inner} />
    </Paper>
  );
}

function ConditionInputs({ item, place: { path, inFilter }, onChange }: ItemProps): ReactNode {
  if (item.kind === 'field') {
    return <FieldCondition draft={item} path={path} inFilter={inFilter} onChange={onChange} />;
  }
  if (item.kind === 'aggregate') {
    return <AggregateCondition draft={item} path={path} onChange={onChange} />;
  }
  return (
    <NativeSelect
      size="xs"
      w={128}
      aria-label="What must hold"
      data={JOINTS}
      value={item.joint}
      onChange={(event) => onChange({ ...item, joint: event.target.value as GroupDraft['joint'] })}
    />
  );
}

/** The members of a group, or the filter of an aggregate. */
function Members({ item, place, onChange }: ItemProps): ReactNode {
  if (item.kind === 'field') return null;
  const depth = place.depth + 1;
  return (
    <Box mt="xs">
      {item.kind === 'group' ? (
        <ConditionList
          items={item.items}
          place={{ ...place, path: `${place.path}.${item.joint}`, depth }}
          onChange={(items) => onChange({ ...item, items })}
        />
      ) : (
        <ConditionList
          items={item.filter}
          place={{ ...place, path: `${place.path}.aggregate.filter`, depth, inFilter: true }}
          onChange={(filter) => onChange({ ...item, filter })}
        />
      )}
    </Box>
  );
}
