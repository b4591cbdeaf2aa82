import { Stack, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../../api/client';
import { Details } from '../../../shared/Details';
import { Tag } from '../../../shared/Tag';
import { Time } from '../../../shared/Time';

type Capture = Schemas['CaptureResponse'];

const LIVENESS: Record<Capture['liveness'], ReactNode> = {
  open: <Tag>Not completed</Tag>,
  passed: <Tag tone="good">Passed</Tag>,
  failed: <Tag tone="bad">Failed</Tag>,
  skipped: <Tag tone="warn">Skipped: no camera</Tag>,
};

export function HostedCapture({ capture }: { capture: Capture }): ReactNode {
  return (
    <Stack gap="xs">
      <Title order={3} fz="sm">
        On the hosted page
      </Title>
      <Details
        items={[
          ['Consented', <Time value={capture.consentedAt} />],
          ['Liveness', LIVENESS[capture.liveness]],
          ['Failed liveness attempts', capture.attempts],
        ]}
      />
    </Stack>
  );
}
