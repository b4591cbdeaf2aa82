import { Chip, Group, Text, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, change } from '../api/client';
import { useMe } from '../api/me';
import { useMemberChoices } from '../api/member-choices';
import { Form } from '../shared/Form';

interface Props {
  caseId: string;
  parentId?: string;
  onDone?: () => void;
}

export function NoteForm({ caseId, parentId, onDone }: Props): ReactNode {
  const me = useMe();
  const others = useMemberChoices('mention').filter(({ value }) => value !== me.user.id);
  const form = useForm({ initialValues: { body: '', mentionedUserIds: [] as string[] } });

  async function send(values: typeof form.values): Promise<void> {
    const params = { path: { id: caseId } };
    await change(api.POST('/api/v1/cases/{id}/notes', { params, body: { ...values, parentId } }));
    form.setValues({ body: '', mentionedUserIds: [] });
    onDone?.();
  }

  return (
    <Form
      form={form}
      onSubmit={send}
      submitLabel={parentId ? 'Add reply' : 'Add note'}
      onCancel={onDone}
    >
      <Textarea
        label={parentId ? 'Your reply' : 'New note'}
        required
        withAsterisk={false}
        rows={2}
        resize="vertical"
        autoFocus={Boolean(parentId)}
        {...form.getInputProps('body')}
      />
      {others.length > 0 && (
        <Chip.Group
          multiple
          value={form.values.mentionedUserIds}
          onChange={(ids) => form.setFieldValue('mentionedUserIds', ids)}
        >
          <Group gap={6} role="group" aria-label="Mention">
            <Text c="dimmed">Mention</Text>
            {others.map(({ value, label }) => (
              <Chip key={value} value={value} size="xs">
                {label}
              </Chip>
            ))}
          </Group>
        </Chip.Group>
      )}
      {form.errors.mentionedUserIds && (
        <Text c="var(--bad)" role="alert">
          {form.errors.mentionedUserIds}
        </Text>
      )}
    </Form>
  );
}
