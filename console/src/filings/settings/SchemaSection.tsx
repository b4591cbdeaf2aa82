import { Button, FileButton, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import { messageOf } from '../../api/api-error';
import { api, change, withFile } from '../../api/client';
import { ConfirmButton } from '../../shared/ConfirmButton';
import { Details } from '../../shared/Details';
import { Notice } from '../../shared/Notice';
import { Section } from '../../shared/Section';
import { Time } from '../../shared/Time';
import type { Setup } from '../setup';

const PATH = '/api/v1/regulatory-filings/schema';

export function SchemaSection({
  schema,
  readOnly,
}: {
  schema: Setup['schema'];
  readOnly: boolean;
}): ReactNode {
  // So that the same file can be chosen again.
  const resetPicker = useRef<() => void>(null);
  const { mutate, isPending, error } = useMutation({
    mutationFn: (file: File) => change(api.POST(PATH, withFile(file))),
    onSettled: () => resetPicker.current?.(),
  });
  const actions = (
    <>
      {schema && (
        <ConfirmButton
          label="Remove"
          question={`Remove ${schema.fileName}?`}
          consequence="New reports get only the built-in structural checks, and no code is checked."
          action={() => change(api.DELETE(PATH))}
        />
      )}
      <FileButton
        accept=".xsd,.xml"
        resetRef={resetPicker}
        onChange={(file) => file && mutate(file)}
      >
        {(props) => (
          <Button {...props} size="xs" loading={isPending}>
            {schema ? 'Replace' : 'Upload an XSD'}
          </Button>
        )}
      </FileButton>
    </>
  );
  return (
    <Section
      title="Schema"
      description="Your regulator’s goAML XSD gives the code lists, and every report is validated against it. A valid report may still be rejected."
      actions={!readOnly && actions}
    >
      {error && <Notice tone="bad">{messageOf(error)}</Notice>}
      {schema ? (
        <Details
          items={[
            ['File', schema.fileName],
            ['Uploaded', <Time value={schema.uploadedAt} />],
            ['Code lists', Object.keys(schema.codeLists).length],
            ['SHA-256', schema.sha256],
          ]}
        />
      ) : (
        <Text c="var(--warn)">None is uploaded, so only the built-in structural checks apply.</Text>
      )}
    </Section>
  );
}
