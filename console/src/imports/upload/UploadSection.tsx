import { Button, Group, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { fieldErrorsOf, messageOf } from '../../api/api-error';
import { Notice } from '../../shared/Notice';
import { Section } from '../../shared/Section';
import { DropZone } from './DropZone';
import { LayoutDialog } from './LayoutDialog';
import { type ChosenFile, NO_HINTS, type Upload, uploadFile } from './upload';

interface Props {
  onUpload: (upload: Upload) => void;
}

export function UploadSection({ onUpload }: Props): ReactNode {
  const [sourceLabel, setSourceLabel] = useState('');
  const [hasSeveral, setSeveral] = useState(false);
  const { mutate, reset, variables, error, isPending } = useMutation({
    mutationFn: uploadFile,
    gcTime: 0,
  });

  function take([file, ...others]: File[]): void {
    reset();
    setSeveral(others.length > 0);
    if (!file || others.length > 0) return;
    mutate({ file, sourceLabel, hints: NO_HINTS }, { onSuccess: (upload) => onUpload(upload) });
  }

  return (
    <Section title="New import">
      <TextInput
        size="xs"
        maw={420}
        label="Source"
        description="Optional. Names the run, and finds the profile saved for that source."
        placeholder="Main account"
        value={sourceLabel}
        onChange={(event) => setSourceLabel(event.target.value)}
      />
      <DropZone sending={isPending ? variables.file.name : undefined} onFiles={take} />
      {hasSeveral && <Notice tone="bad">Drop one file at a time.</Notice>}
      {error && <Refusal chosen={variables} error={error} onUpload={onUpload} />}
    </Section>
  );
}

function Refusal({
  chosen,
  error,
  onUpload,
}: Props & { chosen: ChosenFile; error: unknown }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const needsHint = fieldErrorsOf(error).some(({ path }) => path in NO_HINTS);
  return (
    <>
      <Notice tone="bad">
        <b>{chosen.file.name} was not read.</b> {messageOf(error)}
      </Notice>
      {needsHint && (
        <Group>
          <Button variant="default" size="xs" onClick={() => setOpen(true)}>
            Set the layout
          </Button>
        </Group>
      )}
      {isOpen && (
        <LayoutDialog chosen={chosen} onUpload={onUpload} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
