import { Flex, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useRead } from '../../api/client';
import { Loaded } from '../../shared/Loaded';
import { Section } from '../../shared/Section';
import { Notes } from '../Notes';
import type { Upload } from '../upload/upload';
import { FieldSection } from './FieldSection';
import { FormatSection } from './FormatSection';
import { usePreview } from './preview';
import { PreviewSection } from './PreviewSection';
import { isAskedHere, Questions } from './Questions';
import type { RowError, SettingsProps } from './settings';
import { WordSection } from './WordSection';

interface Props extends SettingsProps {
  upload: Upload;
  /** From the last check, which reads further than the preview. */
  checkErrors: RowError[];
  onDone: () => void;
}

export function MappingStep({ upload, checkErrors, onDone, ...editing }: Props): ReactNode {
  const fields = useRead('get', '/api/v1/transactions/imports/fields');
  const { query, isCurrent } = usePreview(upload, editing.settings);
  const { questions = [], rows = [], notes = [] } = query.data ?? {};
  const errors = [...rows.flatMap((row) => row.errors ?? []), ...checkErrors];
  return (
    <Loaded query={fields}>
      {({ data }) => (
        <>
          <Questions open={questions.filter(isAskedHere)} {...editing} />
          <PreviewSection query={query} isCurrent={isCurrent} fields={data} onDone={onDone} />
          <Flex gap="md" direction={{ base: 'column', lg: 'row' }}>
            <Stack flex={3} miw={0}>
              <FieldSection
                upload={upload}
                fields={data}
                questions={questions.filter((one) => !isAskedHere(one))}
                {...editing}
              />
              {notes.length > 0 && (
                <Section title="How the file is read">
                  <Notes notes={notes} />
                </Section>
              )}
            </Stack>
            <Stack flex={1} miw={0}>
              <FormatSection {...editing} />
              <WordSection fields={data} errors={errors} {...editing} />
            </Stack>
          </Flex>
        </>
      )}
    </Loaded>
  );
}
