import { Button, Group, Loader, Text } from '@mantine/core';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'react-router';
import { useRead } from '../api/client';
import { useMe } from '../api/me';
import { CopyBlock } from '../shared/CopyBlock';
import { formatMoney, formatNumber } from '../shared/format';
import { Loaded } from '../shared/Loaded';
import { Page } from '../shared/Page';
import { PageLink } from '../shared/PageLink';
import { Secret } from '../shared/Secret';
import { Section } from '../shared/Section';
import { DecisionTag } from '../transactions/DecisionTag';
import { firstKeyOf, forgetFirstKey } from './first-key';
import { sampleRequest } from './sample-request';

const POLL_MS = 2000;

export function FirstRunPage(): ReactNode {
  const { id, baseCurrency } = useMe().organization;
  const [key] = useState(() => firstKeyOf(id));
  const [request] = useState(() => sampleRequest(key, baseCurrency));
  useEffect(() => forgetFirstKey(id), [id]);
  return (
    <Page title="Get started" description="Send a payment and see its decision." narrow>
      <Section
        title="1. Keep your ingestion key"
        description="Your backend sends it with each payment."
      >
        <Secret name="ingestion key" value={key} />
        {!key && (
          <Text>
            A key is shown only when it is made. Put yours in MAIGADI_KEY. If it is lost, an admin
            can replace it under{' '}
            <PageLink to="/keys" underline="always">
              Keys
            </PageLink>
            .
          </Text>
        )}
      </Section>
      <Section title="2. Send a payment" description="Paste this into a terminal.">
        <CopyBlock label="Request" text={request} />
      </Section>
      <Section title="3. See the decision">
        <LatestDecision />
      </Section>
    </Page>
  );
}

function LatestDecision(): ReactNode {
  const latest = useRead(
    'get',
    '/api/v1/transactions',
    { params: { query: { pageSize: 1 } } },
    { refetchInterval: ({ state }) => (state.data?.total ? false : POLL_MS) },
  );
  return (
    <Loaded query={latest}>
      {({ data: [transaction] }) => (
        <Group gap="sm" role="status">
          {transaction ? (
            <>
              <DecisionTag decision={transaction.finalDecision} />
              <Text flex={1}>
                {formatMoney(transaction.amount, transaction.currency)} scored{' '}
                {formatNumber(transaction.riskScore)}.
              </Text>
              <Button component={Link} to={`/transactions/${transaction.id}`} size="xs">
                See why
              </Button>
            </>
          ) : (
            <>
              <Loader size="xs" />
              <Text c="dimmed">Waiting for your first payment…</Text>
            </>
          )}
        </Group>
      )}
    </Loaded>
  );
}
