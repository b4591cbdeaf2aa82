import { NativeSelect, NumberInput, SimpleGrid, Stack, TextInput, Title } from '@mantine/core';
import type { ChangeEvent, ReactNode } from 'react';
import { type Choice, useCodeChoices } from '../setup';
import { marksOf, useEntries } from './entries';

export interface FieldSpec {
  path: string;
  label: string;
  type?: 'day' | 'number' | 'flag' | 'country' | 'masked';
  choices?: Choice[];
  /** The schema's list to choose from. Without that list, the code is typed. */
  list?: string;
  /** Shown while it is empty. */
  hint?: string;
}

const YES_OR_NO = [
  { value: 'true', label: 'Yes' },
  { value: 'false', label: 'No' },
];

export function Fields({ title, of }: { title?: string; of: FieldSpec[] }): ReactNode {
  return (
    <Stack gap={6} role="group" aria-label={title}>
      {title && <Title order={3}>{title}</Title>}
      <SimpleGrid minColWidth={190} spacing="sm" verticalSpacing="xs">
        {of.map((spec) => (
          <Field key={spec.path} {...spec} />
        ))}
      </SimpleGrid>
    </Stack>
  );
}

export function Field({ path, label, type, choices, list, hint }: FieldSpec): ReactNode {
  const entries = useEntries();
  const listed = useCodeChoices(list) ?? choices;
  const value = String((entries.get(path) as string | number | boolean | undefined) ?? '');
  const set = (next: unknown): void => entries.set(path, next);
  const input = { ...marksOf(entries, path), size: 'xs', label, value };

  if (type === 'number') {
    return <NumberInput {...input} allowDecimal={false} placeholder={hint} onChange={set} />;
  }
  if (type === 'flag') {
    return (
      <NativeSelect
        {...input}
        value={value || 'false'}
        data={YES_OR_NO}
        onChange={(event) => set(event.target.value === 'true')}
      />
    );
  }
  if (listed) {
    const data = [{ value: '', label: hint ?? '' }, ...withUnlisted(listed, value)];
    return <NativeSelect {...input} data={data} onChange={(event) => set(event.target.value)} />;
  }
  if (type === 'country') {
    return (
      <TextInput
        {...input}
        maxLength={2}
        placeholder="Two letters, such as NG"
        onChange={(event) => set(event.target.value.toUpperCase())}
      />
    );
  }
  if (type === 'masked') {
    return <TextInput {...input} placeholder={hint} onChange={(event) => set(retyped(event))} />;
  }
  return (
    <TextInput
      {...input}
      type={type === 'day' ? 'date' : 'text'}
      placeholder={hint}
      onChange={(event) => set(event.target.value)}
    />
  );
}

/** The server ignores a number with a mask in it, so an edit to a masked one starts it afresh. */
function retyped({ target, nativeEvent }: ChangeEvent<HTMLInputElement>): string {
  if (!target.value.includes('*')) return target.value;
  return (nativeEvent as InputEvent).data?.replaceAll('*', '') ?? '';
}

/** A code may have been entered under another schema, and must not look as if it were blank. */
function withUnlisted(choices: Choice[], value: string): Choice[] {
  if (value === '' || choices.some((choice) => choice.value === value)) return choices;
  return [{ value, label: `${value} (not in the list)` }, ...choices];
}

export function under(prefix: string, fields: FieldSpec[]): FieldSpec[] {
  return fields.map((field) => ({ ...field, path: `${prefix}.${field.path}` }));
}

export const ADDRESS_FIELDS: FieldSpec[] = [
  { path: 'address.street', label: 'Street address' },
  { path: 'address.town', label: 'Town or LGA', hint: 'Optional' },
  { path: 'address.city', label: 'City' },
  { path: 'address.state', label: 'State' },
  { path: 'address.country', label: 'Country of address', type: 'country' },
];
