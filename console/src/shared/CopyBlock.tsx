import { Button, CopyButton, Group } from '@mantine/core';
import type { ReactNode } from 'react';

export function CopyBlock({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <Group gap="xs" align="start" wrap="nowrap" role="group" aria-label={label}>
      <pre className="code-block">{text}</pre>
      {/* Browsers offer no clipboard over plain HTTP. */}
      {window.isSecureContext && (
        <CopyButton value={text}>
          {({ copied, copy }) => (
            <Button variant="default" w={80} px={0} onClick={copy}>
              {copied ? 'Copied' : 'Copy'}
            </Button>
          )}
        </CopyButton>
      )}
    </Group>
  );
}
