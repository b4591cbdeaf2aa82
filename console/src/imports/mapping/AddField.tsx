import { Group, Select } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type Field, metadataFieldFor } from './fields';
import { type SettingsProps, withField } from './settings';

interface Props extends SettingsProps {
  fields: Field[];
  unusedHeaders: string[];
}

export function AddField({ fields, unusedHeaders, settings, onChange }: Props): ReactNode {
  return (
    <Group gap="sm" align="start">
      <Picker
        label="Add a field"
        placeholder="Search the fields"
        options={fields.map(({ name, label }) => ({ value: name, label }))}
        onPick={(name) => onChange(withField(settings, name, {}))}
      />
      {unusedHeaders.length > 0 && (
        <Picker
          label="Keep a column as metadata"
          placeholder={`Unmapped: ${unusedHeaders.join(', ')}`}
          options={unusedHeaders.map((header) => ({ value: header, label: header }))}
          onPick={(column) => onChange(withField(settings, metadataFieldFor(column), { column }))}
        />
      )}
    </Group>
  );
}

interface PickerProps {
  label: string;
  placeholder: string;
  options: { value: string; label: string }[];
  onPick: (value: string) => void;
}

/** Empty again after each pick. */
function Picker({ label, placeholder, options, onPick }: PickerProps): ReactNode {
  const [search, setSearch] = useState('');

  function pick(value: string | null): void {
    setSearch('');
    if (value) onPick(value);
  }

  return (
    <Select
      size="xs"
      flex="1 1 12rem"
      searchable
      label={label}
      placeholder={placeholder}
      nothingFoundMessage="Nothing matches."
      data={options}
      value={null}
      searchValue={search}
      onSearchChange={setSearch}
      onChange={pick}
    />
  );
}
