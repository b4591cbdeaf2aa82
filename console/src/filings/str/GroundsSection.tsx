import { MultiSelect, SimpleGrid, TagsInput, Textarea, TextInput } from '@mantine/core';
import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/client';
import { useMe } from '../../api/me';
import { formatNumber } from '../../shared/format';
import { Section } from '../../shared/Section';
import { marksOf, useEntries } from '../entry/entries';
import { EntryForm } from '../entry/EntryForm';
import { Field } from '../entry/Fields';
import { useCodeChoices } from '../setup';

interface Props {
  report: Schemas['CaseReadiness'];
  onSave: (changes: Schemas['ContextRequest']) => Promise<unknown>;
}

const MAX_LENGTH = 4000;

export function GroundsSection({ report, onSave }: Props): ReactNode {
  const { draft, context, items } = report;
  const gaps = items.filter(({ section }) => section === 'context').map(({ field }) => field);
  return (
    <Section
      title="Grounds"
      description={
        !context.suspicionConfirmedAt &&
        'The first save confirms the suspicion, which starts the deadline.'
      }
    >
      <EntryForm
        name="context"
        saved={{ ...draft, indicators: [], ...context }}
        gaps={gaps}
        onSave={onSave}
      >
        <LongText path="reason" label="Narrative" isDraft={!context.reason} rows={12} />
        <LongText path="action" label="Action taken" isDraft={!context.action} rows={3} />
        <Indicators />
        <SimpleGrid minColWidth={190} spacing="sm">
          <ConfirmedAt />
          <Field
            path="reportCode"
            label="Report code"
            list="report_type"
            hint="As in the settings"
          />
          <Field path="fiuReference" label="Regulator’s reference" hint="If it gave one" />
        </SimpleGrid>
      </EntryForm>
    </Section>
  );
}

function LongText(props: {
  path: string;
  label: string;
  isDraft: boolean;
  rows: number;
}): ReactNode {
  const { path, label, isDraft, rows } = props;
  const entries = useEntries();
  const value = entries.get(path) as string;
  const origin = isDraft
    ? 'A draft, which follows the case until you edit it.'
    : 'Save it empty to go back to the draft.';
  return (
    <Textarea
      {...marksOf(entries, path)}
      size="xs"
      label={label}
      description={`${origin} ${formatNumber(value.length)} of ${formatNumber(MAX_LENGTH)} characters.`}
      rows={rows}
      resize="vertical"
      value={value}
      onChange={(event) => entries.set(path, event.target.value)}
    />
  );
}

function Indicators(): ReactNode {
  const path = 'indicators';
  const entries = useEntries();
  const choices = useCodeChoices('report_indicator_type');
  const input = {
    ...marksOf(entries, path),
    size: 'xs',
    label: 'Indicators',
    value: entries.get(path) as string[],
    onChange: (codes: string[]) => entries.set(path, codes),
  };
  if (!choices) return <TagsInput {...input} placeholder="Type a code, then Enter" />;
  return (
    <MultiSelect
      {...input}
      data={choices}
      searchable
      placeholder="Search the regulator’s list"
      nothingFoundMessage="No indicator matches."
    />
  );
}

function ConfirmedAt(): ReactNode {
  const path = 'suspicionConfirmedAt';
  const entries = useEntries();
  const zone = useMe().organization.timezone;
  const instant = DateTime.fromISO((entries.get(path) as string | undefined) ?? '', { zone });
  const toInstant = (local: string): string =>
    DateTime.fromISO(local, { zone }).toUTC().toISO() ?? '';
  return (
    <TextInput
      {...marksOf(entries, path)}
      size="xs"
      type="datetime-local"
      label="Suspicion confirmed"
      value={instant.isValid ? instant.toFormat("yyyy-MM-dd'T'HH:mm") : ''}
      onChange={(event) => entries.set(path, toInstant(event.target.value))}
    />
  );
}
