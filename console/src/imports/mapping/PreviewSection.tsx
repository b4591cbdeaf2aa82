import { Button, Stack, Text } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useMe } from '../../api/me';
import { Loaded } from '../../shared/Loaded';
import { Notice } from '../../shared/Notice';
import { Section } from '../../shared/Section';
import type { Field } from './fields';
import type { Preview, Question } from './preview';
import { PreviewTable } from './PreviewTable';
import { isAskedHere } from './Questions';

interface Props {
  query: UseQueryResult<Preview>;
  /** False while the rows are those of earlier settings. */
  isCurrent: boolean;
  fields: Field[];
  onDone: () => void;
}

/** Its height is fixed, so that the inputs below it stay put as they change it. */
export function PreviewSection({ query, isCurrent, fields, onDone }: Props): ReactNode {
  const { timezone } = useMe().organization;
  const isReady = isCurrent && query.data?.questions.length === 0;
  return (
    <Section
      title="Preview"
      description={`The first rows, as the mapping below reads them. Times are in ${timezone}.`}
      actions={
        <Button size="xs" disabled={!isReady} onClick={onDone}>
          Check every row
        </Button>
      }
    >
      <Stack gap="sm" h="15.5rem" aria-busy={!isCurrent} style={{ overflowY: 'auto' }}>
        <Loaded query={query}>
          {(preview) => <PreviewBody preview={preview} fields={fields} />}
        </Loaded>
      </Stack>
    </Section>
  );
}

function PreviewBody({ preview, fields }: { preview: Preview; fields: Field[] }): ReactNode {
  const { rows, questions } = preview;
  if (questions.length > 0) {
    return (
      <Notice tone="warn">
        {questions.some(isAskedHere) && <div>Answer the questions above to see the preview.</div>}
        {questions
          .filter((question) => !isAskedHere(question))
          .map((question, index) => (
            <div key={index}>{describe(question, fields)}</div>
          ))}
      </Notice>
    );
  }
  if (rows.length === 0) return <Text c="dimmed">The file has no rows below its header.</Text>;
  return <PreviewTable rows={rows} />;
}

function describe({ path, message }: Question, fields: Field[]): string {
  const [, kind, name] = /^(mappings|defaults)\.(.+)/.exec(path) ?? [];
  const label = fields.find((field) => field.name === name)?.label;
  if (!label) return `${path} ${message}.`;
  return `${label} ${kind === 'mappings' ? 'column' : 'default'} ${message}.`;
}
