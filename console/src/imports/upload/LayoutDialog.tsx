import { Modal, NativeSelect, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { Form } from '../../shared/Form';
import {
  type ChosenFile,
  DELIMITER_NAMES,
  type LayoutHints,
  type Upload,
  uploadFile,
} from './upload';

interface Props {
  chosen: ChosenFile;
  onUpload: (upload: Upload) => void;
  onClose: () => void;
}

const DELIMITERS = [
  { value: '', label: 'Work it out' },
  ...Object.entries(DELIMITER_NAMES).map(([value, label]) => ({ value, label })),
];

export function LayoutDialog({ chosen, onUpload, onClose }: Props): ReactNode {
  const form = useForm({ initialValues: chosen.hints });

  async function readAgain(hints: LayoutHints): Promise<void> {
    onUpload(await uploadFile({ ...chosen, hints }));
    onClose();
  }

  return (
    <Modal opened onClose={onClose} title={<b>Set the layout</b>}>
      <Form form={form} onSubmit={readAgain} submitLabel="Read again" onCancel={onClose}>
        <Text c="dimmed">What you leave empty is worked out. The mapping starts afresh.</Text>
        <TextInput
          label="Encoding"
          description="Such as utf-8, windows-1252 or gb18030."
          {...form.getInputProps('encoding')}
        />
        <NativeSelect label="Delimiter" data={DELIMITERS} {...form.getInputProps('delimiter')} />
        <TextInput
          label="Header row"
          description="Counted from 1, or 0 if there is none."
          inputMode="numeric"
          {...form.getInputProps('headerLine')}
        />
      </Form>
    </Modal>
  );
}
