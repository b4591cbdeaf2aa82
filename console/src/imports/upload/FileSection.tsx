import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Notice } from '../../shared/Notice';
import { Section } from '../../shared/Section';
import { LayoutDialog } from './LayoutDialog';
import { DELIMITER_NAMES, type Upload } from './upload';

interface Props {
  upload: Upload;
  onUpload: (upload: Upload) => void;
}

/** What was worked out about a file, and a way to overrule it. */
export function FileSection({ upload, onUpload }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { layout, headers, suggestedMappingProfile: profile } = upload;
  const facts = {
    Encoding: layout.encoding + (layout.encodingIsGuess ? ' (a guess)' : ''),
    Delimiter: DELIMITER_NAMES[layout.delimiter] ?? layout.delimiter,
    'Header row': layout.headerLine || 'None',
    Columns: headers.length,
  };
  const description = (
    <Group component="span" gap="0 2rem">
      {Object.entries(facts).map(([label, value]) => (
        <span key={label}>
          {label}{' '}
          <Text span fw={500} c="var(--mantine-color-text)">
            {value}
          </Text>
        </span>
      ))}
    </Group>
  );
  const change = (
    <Button variant="default" size="xs" onClick={() => setOpen(true)}>
      Set the layout
    </Button>
  );
  return (
    <Section title="File" description={description} actions={change}>
      {profile.id && (
        <Notice tone="warn">
          The mapping and defaults are from the profile <b>{profile.name}</b>. Check that the
          defaults, such as the account, are true of this file.
        </Notice>
      )}
      {isOpen && (
        <LayoutDialog chosen={upload} onUpload={onUpload} onClose={() => setOpen(false)} />
      )}
    </Section>
  );
}
