import { Anchor, Button, Group, Input, Modal, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, type SyntheticEvent, useRef } from 'react';
import { fieldErrorsOf, messageOf } from '../../api/api-error';
import { api, change, type Schemas, withFile } from '../../api/client';
import { Details } from '../../shared/Details';
import { formatNumber } from '../../shared/format';
import { Notice } from '../../shared/Notice';
import { capitalize } from '../../shared/words';
import { ENTRY_TYPES } from './own-entry';

type Counts = Schemas['UploadCounts'];

const COLUMNS = {
  type: `${ENTRY_TYPES.join(', ')}.`,
  value: 'What to list.',
  bankCode: 'Optional, for an account.',
  reason: 'Why it is listed.',
  side: 'Optional: SENDER, RECEIVER or BOTH.',
  action: 'Optional: BLOCK, REVIEW, ALERT or NONE. A name cannot block.',
  expiresAt: 'Optional: its last day, such as 2030-03-31.',
  list: 'Optional: a name for rules to look at. The action is then NONE unless given.',
};
/** The API reports no more than this. */
const MOST_PROBLEMS = 50;
const TEMPLATE_URL = `data:text/csv,${encodeURIComponent(`${Object.keys(COLUMNS).join(',')}\r\n`)}`;

export function UploadDialog({ onClose }: { onClose: () => void }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: upload,
    // A browser cannot read a chosen file again once it has been corrected on disk.
    onSettled: () => picker.current?.form?.reset(),
  });

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    const file = picker.current?.files?.[0];
    if (file) mutate(file);
  }

  return (
    <Modal opened onClose={onClose} size="lg" title={<b>Upload entries</b>}>
      <Stack component="form" gap="sm" onSubmit={submit}>
        <Text>
          Every row is added, or none.{' '}
          <Anchor href={TEMPLATE_URL} download="own-list.csv" underline="always">
            Download the template
          </Anchor>
        </Text>
        <Details items={Object.entries(COLUMNS)} />
        <Input.Wrapper
          id="entries-file"
          label="CSV file"
          description="Up to 10 MB and 20,000 rows."
        >
          <input id="entries-file" className="file-picker" type="file" required ref={picker} />
        </Input.Wrapper>
        {error && <Refusal error={error} />}
        {data && <Notice tone="good">{describeCounts(data)}</Notice>}
        <Group gap="sm">
          <Button type="submit" size="xs" loading={isPending}>
            Upload
          </Button>
          <Button variant="default" size="xs" onClick={onClose}>
            {data ? 'Done' : 'Cancel'}
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}

function Refusal({ error }: { error: unknown }): ReactNode {
  const problems = fieldErrorsOf(error);
  if (problems.length === 0) return <Notice tone="bad">{messageOf(error)}</Notice>;
  return (
    <Notice tone="bad">
      <b>Nothing was added. Correct the file, then choose it again.</b>
      {problems.map(({ path, message }, index) => (
        <div key={index}>
          {capitalize(path)} {message}.
        </div>
      ))}
      {problems.length >= MOST_PROBLEMS && <b>These are the first {problems.length} problems.</b>}
    </Notice>
  );
}

async function upload(file: File): Promise<Counts> {
  const request = withFile(file);
  const { data } = await change(api.POST('/api/v1/screening/own-entries/upload', request));
  return data;
}

function describeCounts({ added, changed, unchanged }: Counts): string {
  return `${formatNumber(added)} added, ${formatNumber(changed)} changed, ${formatNumber(unchanged)} already listed.`;
}
