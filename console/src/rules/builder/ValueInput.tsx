import {
  Autocomplete,
  type InputWrapperProps,
  NativeSelect,
  NumberInput,
  TagsInput,
} from '@mantine/core';
import type { ReactNode } from 'react';
import { type FieldDraft, operandOf, type Scalar, type ScalarType, type Typed } from './draft';
import { fieldAt, scalarTypeOf, useVocabulary } from './vocabulary';

interface Props {
  draft: FieldDraft;
  onChange: (change: Partial<FieldDraft>) => void;
  error: string | undefined;
}

const SIZE = { size: 'xs', flex: '2 1 7rem' };
const UNCHOSEN = { value: '', label: 'Choose', disabled: true };
/** So that a note does not push its input out of line with the others. */
const NOTE_BELOW: InputWrapperProps['inputWrapperOrder'] = [
  'label',
  'input',
  'description',
  'error',
];
const MASK_NOTE = 'Masked once saved. Leave a mask as it is to keep its number.';

/** The input that suits the field and the operator. */
export function ValueInput({ draft, onChange, error }: Props): ReactNode {
  const vocabulary = useVocabulary();
  const field = fieldAt(vocabulary, draft.field);
  const type = scalarTypeOf(field, draft);
  const operand = operandOf(draft.operator);
  const shared = { ...SIZE, label: 'Value', error };
  if (operand === 'list') return <ListInput {...{ draft, onChange, error }} />;

  const text = {
    ...shared,
    data: type === 'boolean' ? ['true', 'false'] : (field?.values ?? []),
    description: field?.kind === 'identifier' && MASK_NOTE,
    inputWrapperOrder: NOTE_BELOW,
  };
  if (operand === 'values') {
    const toValue = (tag: string): Scalar =>
      draft.values.find((kept) => String(kept) === tag) ?? parse(tag, type);
    return (
      <TagsInput
        {...text}
        label="Values"
        placeholder="Enter after each"
        // Two numbers can have one mask.
        allowDuplicates={field?.kind === 'identifier'}
        value={draft.values.map(String)}
        onChange={(tags) => onChange({ values: tags.map(toValue) })}
      />
    );
  }
  if (type === 'number') {
    return (
      <NumberInput
        {...shared}
        allowNegative
        thousandSeparator=","
        trimLeadingZeroesOnBlur={false}
        value={draft.value as Typed}
        onChange={(value) => onChange({ value })}
      />
    );
  }
  const value = String(draft.value);
  return type === 'boolean' ? (
    <NativeSelect
      {...shared}
      data={[UNCHOSEN, ...text.data]}
      value={value}
      onChange={(event) => onChange({ value: parse(event.target.value, type) })}
    />
  ) : (
    <Autocomplete {...text} value={value} onChange={(typed) => onChange({ value: typed })} />
  );
}

function ListInput({ draft, onChange, error }: Props): ReactNode {
  // A list whose entries have all been removed is no longer offered, but a rule can still name it.
  const names = new Set([...useVocabulary().lists.map(({ name }) => name), draft.list]);
  names.delete('');
  return (
    <NativeSelect
      {...SIZE}
      label="List"
      data={[UNCHOSEN, ...names]}
      value={draft.list}
      onChange={(event) => onChange({ list: event.target.value })}
      description={names.size === 0 && 'None yet. Give a list name to an entry under Own list.'}
      inputWrapperOrder={NOTE_BELOW}
      error={error}
    />
  );
}

/** What does not read as its type stays text, for the API to refuse. */
function parse(text: string, type: ScalarType): Scalar {
  if (type === 'boolean' && /^(true|false)$/.test(text)) return text === 'true';
  return type === 'number' && Number.isFinite(Number(text)) ? Number(text) : text;
}
