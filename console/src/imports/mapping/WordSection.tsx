import { NativeSelect, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '../../shared/Section';
import { choicesOf } from '../../shared/words';
import type { Field } from './fields';
import type { RowError, Settings, SettingsProps } from './settings';

interface Props extends SettingsProps {
  fields: Field[];
  errors: RowError[];
}

/** A column that was mapped by mistake has a new word on every row. */
const MOST_WORDS = 12;

/** The file's own words for a choice, such as "Till" for the POS channel. */
export function WordSection({ fields, errors, settings, onChange }: Props): ReactNode {
  const words = fields.flatMap((field) =>
    wordsFor(field, errors, settings).map((word) => ({ field, word })),
  );
  if (words.length === 0) return null;
  return (
    <Section title="Words" description="A row is invalid until its word has a meaning.">
      <SimpleGrid cols={{ base: 2, lg: 1 }} spacing="xs">
        {words.map(({ field: { name, label, choices = [] }, word }) => (
          <NativeSelect
            key={`${name} ${word}`}
            size="xs"
            label={`${label} “${word}” means`}
            className="wraps"
            data={[{ value: '', label: 'Not known' }, ...choicesOf(choices)]}
            value={settings.valueMappings[name]?.[word] ?? ''}
            onChange={({ target }) => onChange(withMeaning(settings, name, word, target.value))}
          />
        ))}
      </SimpleGrid>
    </Section>
  );
}

function wordsFor({ name, choices }: Field, errors: RowError[], settings: Settings): string[] {
  const column = settings.mappings[name];
  if (!choices || !column) return [];
  const unknown = errors.filter(
    (error) => error.column === column && error.reason.includes(`valueMappings.${name}`),
  );
  const known = Object.keys(settings.valueMappings[name] ?? {});
  const fresh = new Set(unknown.map(({ value }) => value).filter((word) => !known.includes(word)));
  return [...known, ...[...fresh].slice(0, MOST_WORDS)].sort();
}

function withMeaning(settings: Settings, field: string, word: string, meaning: string): Settings {
  const { valueMappings } = settings;
  const words = { ...valueMappings[field], [word]: meaning };
  return { ...settings, valueMappings: { ...valueMappings, [field]: words } };
}
