import { Stack, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Details, detailsOf } from '../../../shared/Details';
import { inWords } from '../../../shared/words';
import type { Exhibit } from './exhibits';
import { Signals } from './Signals';

export function DocumentReading({ exhibit: { document, title } }: { exhibit: Exhibit }): ReactNode {
  if (!document || document.signals.length === 0) return null;
  const { documentType, extracted, signals } = document;
  return (
    <Stack gap="xs">
      <Title order={3} fz="sm">
        Read from the {title.toLowerCase()}
      </Title>
      <Details items={[['Type', documentType && inWords(documentType)], ...detailsOf(extracted)]} />
      <Signals signals={signals} />
    </Stack>
  );
}
