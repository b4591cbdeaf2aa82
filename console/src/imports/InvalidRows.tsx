import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/client';
import { formatNumber } from '../shared/format';
import { Section } from '../shared/Section';
import { RowErrorTable } from './RowErrorTable';

export function InvalidRows({
  of,
}: {
  of: Schemas['Validation'] | Schemas['RunDetail'];
}): ReactNode {
  const { errors, invalidRows, rejectedRowsUrl } = of;
  if (errors.length === 0) return null;
  const listed = new Set(errors.map(({ row }) => row)).size;
  const description =
    listed < invalidRows
      ? `These are the first ${listed}. The download has all ${formatNumber(invalidRows)}.`
      : 'They are left out of the import.';
  const download = rejectedRowsUrl && (
    <Button component="a" href={rejectedRowsUrl} download variant="default" size="xs">
      Download rejected rows
    </Button>
  );
  return (
    <Section title="Invalid rows" description={description} actions={download}>
      <RowErrorTable label="Errors" errors={errors} />
    </Section>
  );
}
