import { NativeSelect, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type Schemas, useRead } from '../api/client';
import { CopyBlock } from '../shared/CopyBlock';
import { Loaded } from '../shared/Loaded';
import { Section } from '../shared/Section';

type Adapter = Schemas['AdapterResponse'];

export function Adapters(): ReactNode {
  return (
    <Section
      title="Adapters"
      description="Forward your gateway's or switch's events as they are, with the ingestion key."
    >
      <Loaded query={useRead('get', '/api/v1/transactions/adapters')}>
        {({ data }) => <Example adapters={data} />}
      </Loaded>
    </Section>
  );
}

function Example({ adapters }: { adapters: Adapter[] }): ReactNode {
  const [key, setKey] = useState('');
  const adapter = adapters.find((one) => one.key === key);
  const choices = adapters.map((one) => ({ value: one.key, label: one.summary }));
  return (
    <>
      <NativeSelect
        label="Source"
        data={[{ value: '', label: 'Choose one to see a request' }, ...choices]}
        value={key}
        onChange={(event) => setKey(event.target.value)}
      />
      {adapter && <Text>{adapter.description}</Text>}
      {adapter && <CopyBlock label="Example request" text={requestFor(adapter)} />}
    </>
  );
}

function requestFor({ key, examplePayload }: Adapter): string {
  return `curl ${location.origin}/api/v1/transactions/adapters/${key} \\
  -H "x-api-key: $MAIGADI_KEY" -H 'content-type: application/json' \\
  -d '${JSON.stringify(examplePayload, null, 2)}'`;
}
