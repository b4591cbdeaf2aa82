import {
  type ComboboxItem,
  Group,
  type OptionsFilter,
  Select,
  Text,
  TextInput,
} from '@mantine/core';
import type { ReactNode } from 'react';
import { inWords } from '../../shared/words';
import { fieldAt, partOf, type RuleField, useVocabulary } from './vocabulary';

interface Props {
  label: string;
  path: string;
  onChange: (path: string) => void;
  offers?: (field: RuleField) => boolean;
  error: string | undefined;
}

const PART_HINTS: Record<string, string> = { Key: 'plan', Window: '15m, 24h, 7d', Position: '0' };

/** A searchable field, and beside it the key, window or position that its path needs. */
export function FieldPicker({
  label,
  path,
  onChange,
  offers = () => true,
  error,
}: Props): ReactNode {
  const vocabulary = useVocabulary();
  const part = partOf(path);
  const groups = [
    { group: 'The payment', items: vocabulary.fields.filter(offers).map(toChoice) },
    { group: 'Facts and history', items: vocabulary.facts.filter(offers).map(toChoice) },
  ];
  return (
    <Group gap="xs" align="start" wrap="nowrap" flex={`3 1 ${widthOf(path)}`}>
      <Select
        size="xs"
        flex={3}
        label={label}
        placeholder="Search fields"
        searchable
        selectFirstOptionOnChange
        allowDeselect={false}
        nothingFoundMessage="No such field."
        comboboxProps={{ width: 380, position: 'bottom-start' }}
        maxDropdownHeight={320}
        data={groups}
        filter={byWords}
        renderOption={({ option }) => <Choice {...option} />}
        title={fieldAt(vocabulary, path)?.description}
        value={(part?.listedPath ?? path) || null}
        onChange={(chosen) => chosen && onChange(partOf(chosen)?.initialPath ?? chosen)}
        error={part ? undefined : error}
      />
      {part && (
        <TextInput
          size="xs"
          flex="1 0 3rem"
          label={part.label}
          placeholder={PART_HINTS[part.label]}
          spellCheck={false}
          value={part.text}
          onChange={(event) => onChange(part.pathWith(event.target.value))}
          error={error}
        />
      )}
    </Group>
  );
}

/** The figures of history have long labels that differ only at the end. */
function widthOf(path: string): string {
  if (path.startsWith('history.')) return '26rem';
  return partOf(path) ? '15rem' : '10rem';
}

function Choice({ value, label }: ComboboxItem): ReactNode {
  return (
    <div className="wraps">
      {label}
      <Text size="xs" opacity={0.8} ff="monospace">
        {value}
      </Text>
    </div>
  );
}

/** A family's label loses the key, window or position that it is listed with. */
function toChoice({ path, label }: RuleField): ComboboxItem {
  if (path.endsWith('.*')) return { value: path, label: inWords(path.slice(0, -2)) };
  return { value: path, label: label.replace(/ within .*|(?<=^Fee) 1/, '') };
}

/** Every word must be in the label or the path. The shortest labels, which match best, come first. */
const byWords: OptionsFilter = ({ options, search }) => {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return options;
  return options
    .flatMap((option) => ('items' in option ? option.items : [option]))
    .filter(({ value, label }) =>
      words.every((word) => `${label} ${value}`.toLowerCase().includes(word)),
    )
    .sort((a, b) => a.label.length - b.label.length);
};
