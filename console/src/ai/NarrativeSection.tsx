import { Button, CopyButton, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type Schemas, useRead } from '../api/client';
import { Loaded } from '../shared/Loaded';
import { Notice } from '../shared/Notice';
import { Section } from '../shared/Section';
import { Time } from '../shared/Time';

/** Read only when asked for, since the first reading may call the operator's language model. */
export function NarrativeSection({ id }: { id: string }): ReactNode {
  const [isWanted, setWanted] = useState(false);
  const query = useRead(
    'get',
    '/api/v1/transactions/{id}/narrative',
    { params: { path: { id } } },
    { enabled: isWanted, staleTime: Infinity },
  );
  const isShown = isWanted || query.data !== undefined;
  const show = (
    <Button variant="default" size="xs" onClick={() => setWanted(true)}>
      Show narrative
    </Button>
  );
  return (
    <Section
      title="Narrative"
      description="The payment and its decision in prose, for a case file."
      actions={isShown ? query.data && <Copy text={query.data.narrative} /> : show}
    >
      {isShown && <Loaded query={query}>{(written) => <Narrative written={written} />}</Loaded>}
    </Section>
  );
}

function Narrative({ written }: { written: Schemas['NarrativeResponse'] }): ReactNode {
  const { narrative, model, fallbackReason, generatedAt } = written;
  return (
    <>
      {fallbackReason && (
        <Notice tone="warn">{fallbackReason} This was composed without it.</Notice>
      )}
      <Text className="wraps" style={{ whiteSpace: 'pre-line' }}>
        {narrative}
      </Text>
      <Text size="xs" c="dimmed">
        {model ? `Written by the language model ${model}` : 'Composed from the facts'} on{' '}
        <Time value={generatedAt} />.{model && ' Check it before you file it.'}
      </Text>
    </>
  );
}

/** Browsers offer no clipboard over plain HTTP. */
function Copy({ text }: { text: string }): ReactNode {
  if (!window.isSecureContext) return null;
  return (
    <CopyButton value={text}>
      {({ copied, copy }) => (
        <Button variant="default" size="xs" onClick={copy}>
          {copied ? 'Copied' : 'Copy'}
        </Button>
      )}
    </CopyButton>
  );
}
