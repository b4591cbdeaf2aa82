import { Anchor, Group, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Tag } from '../../../shared/Tag';
import { Time } from '../../../shared/Time';
import { hasOriginal, hasPreview, originalPath } from './evidence';
import { stateOf } from './exhibit-state';
import type { Exhibit } from './exhibits';
import { Preview } from './Preview';

interface Props {
  exhibit: Exhibit;
  showsFile: boolean;
}

export function ExhibitCard({ exhibit, showsFile }: Props): ReactNode {
  const { title, createdAt } = exhibit;
  const { label, tone, reason } = stateOf(exhibit);
  const file = showsFile ? exhibit.artifact : undefined;
  return (
    <Stack role="group" aria-label={title} gap={6} miw={0}>
      <Group gap="xs">
        <Title order={3} fz="sm">
          {title}
        </Title>
        <Tag tone={tone}>{label}</Tag>
      </Group>
      {reason && <Text className="wraps">{reason}</Text>}
      {file && hasPreview(file) && <Preview artifactId={file.id} title={title} />}
      <Group justify="space-between" gap="xs">
        <Text c="dimmed">
          <Time value={createdAt} />
        </Text>
        {file && hasOriginal(file) && (
          <Anchor href={originalPath(file)} download>
            Download the original
          </Anchor>
        )}
      </Group>
    </Stack>
  );
}
