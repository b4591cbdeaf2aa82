import { NativeSelect, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { DataTable } from '../../shared/DataTable';
import { Section } from '../../shared/Section';
import { capitalize, choicesOf } from '../../shared/words';
import type { Upload } from '../upload/upload';
import { AddField } from './AddField';
import { type Field, shownFields, takesDefault } from './fields';
import type { Question } from './preview';
import { type SettingsProps, withField } from './settings';

interface Props extends SettingsProps {
  upload: Upload;
  fields: Field[];
  questions: Question[];
}

type InputProps = Props & { field: Field };

export function FieldSection(props: Props): ReactNode {
  const { upload, fields, settings, onChange } = props;
  const shown = shownFields(fields, settings);
  const unused = upload.headers.filter(
    (header) => !Object.values(settings.mappings).includes(header),
  );
  return (
    <Section title="Fields" description="A default fills the rows that have no value.">
      <DataTable
        label="Fields"
        rows={shown.map((field) => ({ id: field.name, field }))}
        columns={[
          {
            title: 'Field',
            cell: ({ field }) => <span title={field.description}>{field.label}</span>,
          },
          { title: 'Column', cell: ({ field }) => <ColumnInput {...props} field={field} /> },
          { title: 'In the file', cell: ({ field }) => <Sample {...props} field={field} /> },
          { title: 'Default', cell: ({ field }) => <DefaultInput {...props} field={field} /> },
        ]}
      />
      <AddField
        fields={fields.filter((field) => !shown.includes(field))}
        unusedHeaders={unused}
        settings={settings}
        onChange={onChange}
      />
    </Section>
  );
}

function ColumnInput({ field, upload, questions, settings, onChange }: InputProps): ReactNode {
  const column = settings.mappings[field.name] ?? '';
  // A profile may name a column that this file lacks.
  const headers = new Set([...upload.headers, column].filter(Boolean));
  return (
    <NativeSelect
      size="xs"
      w={190}
      aria-label={`${field.label} column`}
      data={[{ value: '', label: 'No column' }, ...headers]}
      value={column}
      error={problemAt(`mappings.${field.name}`, questions)}
      onChange={({ target }) => onChange(withField(settings, field.name, { column: target.value }))}
    />
  );
}

function Sample({ field, upload, settings }: InputProps): ReactNode {
  const column = settings.mappings[field.name];
  const sample = column && upload.sampleRows.map((row) => row[column]).find(Boolean);
  return (
    <Text c="dimmed" truncate maw={170} title={sample}>
      {sample}
    </Text>
  );
}

function DefaultInput({ field, questions, settings, onChange }: InputProps): ReactNode {
  const value = settings.defaults[field.name] ?? '';
  if (!takesDefault(field) && !value) return null;
  const input = {
    size: 'xs',
    w: 170,
    'aria-label': `${field.label} default`,
    value,
    error: problemAt(`defaults.${field.name}`, questions),
    onChange: ({ target }: { target: { value: string } }) =>
      onChange(withField(settings, field.name, { fallback: target.value })),
  };
  if (!field.choices) return <TextInput {...input} />;
  const choices = new Set([...field.choices, value].filter(Boolean));
  return (
    <NativeSelect {...input} data={[{ value: '', label: 'None' }, ...choicesOf([...choices])]} />
  );
}

function problemAt(path: string, questions: Question[]): string | undefined {
  const question = questions.find((one) => one.path === path);
  return question && `${capitalize(question.message)}.`;
}
