import { NativeSelect, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '../../shared/Section';
import { FORMATS, withFormat } from './formats';
import type { SettingsProps } from './settings';

export function FormatSection({ settings, onChange }: SettingsProps): ReactNode {
  return (
    <Section title="Formats">
      <SimpleGrid cols={{ base: 2, lg: 1 }} spacing="xs">
        {FORMATS.map(({ name, label, unset, choices }) => {
          const value = settings[name] ?? '';
          // The browser's zones may lack a profile's spelling of one.
          const options = {
            '': unset,
            ...choices,
            ...(value && { [value]: choices[value] ?? value }),
          };
          return (
            <NativeSelect
              key={name}
              size="xs"
              label={label}
              data={Object.entries(options).map(([option, text]) => ({
                value: option,
                label: text,
              }))}
              value={value}
              onChange={(event) => onChange(withFormat(settings, name, event.target.value))}
            />
          );
        })}
      </SimpleGrid>
    </Section>
  );
}
