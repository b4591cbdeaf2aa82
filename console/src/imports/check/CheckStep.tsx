import { Button, Flex, Group, Stack, Text } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useRead } from '../../api/client';
import { Loaded } from '../../shared/Loaded';
import { Section } from '../../shared/Section';
import { InvalidRows } from '../InvalidRows';
import type { ReadRequest, RowError } from '../mapping/settings';
import { RowCounts } from '../RowCounts';
import { RowErrorTable } from '../RowErrorTable';
import type { Upload } from '../upload/upload';
import { type Guardrails, GuardrailSection } from './GuardrailSection';
import { StartSection } from './StartSection';
import { Summary } from './Summary';

interface Props {
  upload: Upload;
  request: ReadRequest;
  guardrails: Guardrails;
  onGuardrails: (guardrails: Guardrails) => void;
  onBack: (errors: RowError[]) => void;
}

export function CheckStep({ upload, request, guardrails, onGuardrails, onBack }: Props): ReactNode {
  const [draft, setDraft] = useState(guardrails);
  // The last check binds the run, so none is answered from the cache or repeated unasked.
  const check = useRead(
    'post',
    '/api/v1/transactions/imports/validate',
    { body: { ...request, guardrails } },
    { placeholderData: keepPreviousData, staleTime: 'static', gcTime: 0, retry: false },
  );
  const isChanged =
    draft.maxInvalidRows !== guardrails.maxInvalidRows ||
    draft.duplicateHandling !== guardrails.duplicateHandling;
  return (
    <>
      {check.isPending && <Text c="dimmed">Reading every row. A large file takes a while.</Text>}
      <Loaded query={check}>
        {({ data: validation }) => (
          <>
            <RowCounts counts={validation} validLabel="Valid" />
            <Summary validation={validation} />
            <InvalidRows of={validation} />
            {validation.duplicates.length > 0 && (
              <Section
                title="Duplicates"
                description={
                  validation.duplicateRows > validation.duplicates.length &&
                  `These are the first ${validation.duplicates.length}.`
                }
              >
                <RowErrorTable label="Duplicates" errors={validation.duplicates} />
              </Section>
            )}
            <Flex gap="md" direction={{ base: 'column', md: 'row' }}>
              <Stack flex={1} miw={0}>
                <GuardrailSection
                  draft={draft}
                  isChanged={isChanged}
                  isChecking={check.isFetching}
                  onChange={setDraft}
                  onApply={() => onGuardrails(draft)}
                />
              </Stack>
              <Stack flex={1} miw={0}>
                <StartSection
                  upload={upload}
                  request={request}
                  validation={validation}
                  isCurrent={!isChanged && !check.isFetching}
                />
              </Stack>
            </Flex>
          </>
        )}
      </Loaded>
      <Group>
        <Button variant="default" size="xs" onClick={() => onBack(check.data?.data.errors ?? [])}>
          Back to the mapping
        </Button>
      </Group>
    </>
  );
}
