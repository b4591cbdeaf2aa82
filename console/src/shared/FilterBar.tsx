import { Button, Group, Kbd, NativeSelect, TextInput } from '@mantine/core';
import { useDebouncedCallback, useHotkeys } from '@mantine/hooks';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Filters } from './filters';
import { TYPING_PAUSE_MS } from './typing';

interface FilterProps {
  filters: Filters;
  name: string;
  label: string;
}

/** The given filters, then a range of days, unless the list has none. */
export function FilterBar({
  filters,
  days = true,
  children,
}: {
  filters: Filters;
  days?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <Group gap="xs" align="end" role="search">
      {children}
      {days && <DayFilter filters={filters} name="from" label="From" />}
      {days && <DayFilter filters={filters} name="to" label="To" />}
      {filters.isFiltered && (
        <Button variant="default" size="xs" onClick={filters.clear}>
          Clear filters
        </Button>
      )}
    </Group>
  );
}

export function SearchFilter({
  filters,
  name,
  label,
  hint,
}: FilterProps & { hint: string }): ReactNode {
  const input = useTypedFilter(filters, name);
  useHotkeys([['/', () => input.ref.current?.focus()]]);
  return (
    <TextInput
      {...input}
      size="xs"
      flex="1 1 14rem"
      label={label}
      placeholder={hint}
      rightSection={<Kbd size="xs">/</Kbd>}
    />
  );
}

export function ChoiceFilter(
  props: FilterProps & { choices: { value: string; label: string }[]; unset?: string },
): ReactNode {
  const { filters, name, label, choices, unset = 'Any' } = props;
  return (
    <NativeSelect
      size="xs"
      miw={120}
      maw={220}
      label={label}
      data={[{ value: '', label: unset }, ...choices]}
      value={filters.values[name] ?? ''}
      onChange={(event) => filters.set(name, event.target.value)}
    />
  );
}

export function DayFilter({ filters, name, label }: FilterProps): ReactNode {
  return <TextInput {...useTypedFilter(filters, name)} type="date" size="xs" label={label} />;
}

interface TypedFilter {
  ref: React.RefObject<HTMLInputElement | null>;
  onChange: () => void;
  onBlur: () => void;
}

/** The input leads while it has the focus, and follows the URL otherwise. */
function useTypedFilter(filters: Filters, name: string): TypedFilter {
  const ref = useRef<HTMLInputElement>(null);
  const value = filters.values[name] ?? '';
  useEffect(() => {
    if (ref.current && ref.current !== document.activeElement) ref.current.value = value;
  }, [value]);
  const onChange = useDebouncedCallback(
    () => filters.set(name, ref.current?.value.trim() ?? ''),
    TYPING_PAUSE_MS,
  );
  return { ref, onChange, onBlur: () => onChange.flush() };
}
