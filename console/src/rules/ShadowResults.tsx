import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useRead } from '../api/client';
import { Loaded } from '../shared/Loaded';
import { Section } from '../shared/Section';
import { ImpactView } from './ImpactView';
import type { Rule } from './rule';

const REFRESH_MS = 30_000;

/** Shown while the rule is in shadow, and afterwards if this version matched anything there. */
export function ShadowResults({ rule: { id, status, version } }: { rule: Rule }): ReactNode {
  const isInShadow = status === 'SHADOW';
  const query = useRead(
    'get',
    '/api/v1/rules/{id}/shadow-results',
    { params: { path: { id }, query: { version } } },
    { refetchInterval: isInShadow && REFRESH_MS },
  );
  if (!isInShadow && !query.data?.data.matched) return null;
  return (
    <Section
      title="Shadow results"
      description={`What version ${version} would have done to live payments. It changed nothing.`}
    >
      <Loaded query={query}>
        {({ data }) =>
          data.matched > 0 ? (
            <ImpactView impact={data} name="Shadow" />
          ) : (
            <Text c="dimmed">No payment has matched yet.</Text>
          )
        }
      </Loaded>
    </Section>
  );
}
