import { Button, Flex, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { messageOf } from '../../api/api-error';
import { queryClient, refreshOnConflict } from '../../api/client';
import { useCan } from '../../api/me';
import { Notice } from '../../shared/Notice';
import { Section } from '../../shared/Section';
import { Tag } from '../../shared/Tag';
import { UnsavedGuard, useHasUnsaved } from '../entry/UnsavedGuard';
import type { Readiness } from '../filing';
import { Checklist } from './Checklist';

export interface Generation {
  label: string;
  /** Generates and downloads the filing, and gives its id. */
  run: () => Promise<string>;
}

interface Props {
  report: Readiness;
  generation: Generation | undefined;
  children: ReactNode;
}

/** A report's forms, with the checklist beside them. */
export function ReportLayout({ report, generation, children }: Props): ReactNode {
  const { ready, items, warnings, validation } = report;
  return (
    <UnsavedGuard>
      <Flex gap="md" direction={{ base: 'column', md: 'row' }}>
        <Stack flex={1} className="report-side">
          <Section
            title="Checklist"
            actions={
              ready ? <Tag tone="good">Ready</Tag> : <Tag tone="warn">{items.length} to mend</Tag>
            }
          >
            <Checklist items={items} />
            <Text c={validation.xsd === 'failed' ? 'var(--bad)' : 'dimmed'} className="wraps">
              {validation.message}
            </Text>
            {warnings.length > 0 && (
              <Stack
                gap="xs"
                mah="10rem"
                style={{ overflowY: 'auto' }}
                role="group"
                aria-label="Warnings"
                tabIndex={0}
              >
                {warnings.map((warning) => (
                  <Notice key={warning} tone="warn">
                    {warning}
                  </Notice>
                ))}
              </Stack>
            )}
            {generation && <GenerateButton generation={generation} isReady={ready} />}
          </Section>
        </Stack>
        <Stack flex={2} miw={0}>
          {children}
        </Stack>
      </Flex>
    </UnsavedGuard>
  );
}

function GenerateButton({
  generation,
  isReady,
}: {
  generation: Generation;
  isReady: boolean;
}): ReactNode {
  const navigate = useNavigate();
  const canGenerate = useCan('POST /api/v1/regulatory-filings/threshold-reports');
  const hasUnsaved = useHasUnsaved();
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => generation.run().catch(refreshOnConflict),
    onSuccess: async (id) => {
      await navigate(`/filings/${id}`);
      await queryClient.invalidateQueries();
    },
  });
  if (!canGenerate) return <Text c="dimmed">An admin or a risk lead generates the report.</Text>;
  return (
    <>
      {error && <Notice tone="bad">{messageOf(error)}</Notice>}
      <Button disabled={!isReady || hasUnsaved} loading={isPending} onClick={() => mutate()}>
        {generation.label}
      </Button>
      {isReady && hasUnsaved && <Text c="dimmed">Save your changes first.</Text>}
    </>
  );
}
