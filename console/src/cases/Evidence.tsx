import { Anchor, Input, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useRef } from 'react';
import { api, bodyOf, change, type Schemas, withFile } from '../api/client';
import { useCan } from '../api/me';
import { ActionButton } from '../shared/ActionButton';
import { Form } from '../shared/Form';
import { formatNumber } from '../shared/format';
import { Section } from '../shared/Section';
import { Tag } from '../shared/Tag';
import { Time } from '../shared/Time';
import { nameOf } from '../shared/words';
import { type Case, justAfter, markRead } from './case';

export function Evidence({ file }: { file: Case }): ReactNode {
  const { attachments, unread } = file;
  return (
    <Section
      title="Evidence"
      actions={
        unread.evidence > 0 && (
          <>
            <Tag tone="warn">{unread.evidence} new</Tag>
            <ActionButton
              label="Mark as seen"
              action={() => markRead(file, { evidenceSeenAt: justAfter(attachments) })}
            />
          </>
        )
      }
    >
      {attachments.length === 0 && <Text c="dimmed">No evidence yet.</Text>}
      {attachments.map((attachment) => (
        <Item key={attachment.id} caseId={file.id} attachment={attachment} />
      ))}
      {useCan('POST /api/v1/cases/{id}/files') && <Upload caseId={file.id} />}
    </Section>
  );
}

function Item({
  caseId,
  attachment,
}: {
  caseId: string;
  attachment: Schemas['Attachment'];
}): ReactNode {
  const { id, fileName, sizeBytes, notes } = attachment;
  return (
    <div className="wraps">
      {/* Anyone's address can be attached, so it is never a link. */}
      {attachment.external ? (
        <Text>
          {fileName}, kept elsewhere: {attachment.fileUrl}
        </Text>
      ) : (
        <Anchor href={`/api/v1/cases/${caseId}/attachments/${id}/download`} download>
          {fileName}
        </Anchor>
      )}
      {notes && <Text>{notes}</Text>}
      <Text size="xs" c="dimmed">
        {nameOf(attachment.addedBy)} · <Time value={attachment.createdAt} />
        {sizeBytes !== null && ` · ${formatNumber(Math.ceil(sizeBytes / 1024))} KB`}
      </Text>
    </div>
  );
}

function Upload({ caseId }: { caseId: string }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const form = useForm({ initialValues: { notes: '' } });

  async function attach({ notes }: typeof form.values): Promise<void> {
    const chosen = picker.current?.files?.[0];
    if (!chosen) return;
    const params = { path: { id: caseId } };
    const { data } = await bodyOf(
      api.POST('/api/v1/cases/{id}/files', { params, ...withFile(chosen) }),
    );
    const { fileName, fileUrl, contentType } = data;
    const body = { fileName, fileUrl, contentType, notes: notes.trim() || undefined };
    await change(api.POST('/api/v1/cases/{id}/attachments', { params, body }));
    picker.current?.form?.reset();
    form.setValues({ notes: '' });
  }

  return (
    <Form form={form} onSubmit={attach} submitLabel="Attach">
      <Input.Wrapper id="evidence-file" label="File" description="Up to 25 MB.">
        <input id="evidence-file" className="file-picker" type="file" required ref={picker} />
      </Input.Wrapper>
      <TextInput label="What it shows" {...form.getInputProps('notes')} />
    </Form>
  );
}
