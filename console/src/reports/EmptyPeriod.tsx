import { Button, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { ChartColumn } from 'lucide-react';
import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useRead } from '../api/client';
import { mayCall, useMe } from '../api/me';
import { useFormatTime } from '../shared/format';
import { LinkButton } from '../shared/LinkButton';
import { Loaded } from '../shared/Loaded';
import { addressOf } from './report';

export function EmptyPeriod(): ReactNode {
  const latest = useRead('get', '/api/v1/transactions', { params: { query: { pageSize: 1 } } });
  return (
    <Loaded query={latest}>
      {({ data: [payment] }) => (
        <Paper withBorder px="md" py={56}>
          <Stack align="center" ta="center" gap="xs">
            <ChartColumn size={28} color="var(--mantine-color-dimmed)" aria-hidden />
            {payment ? <NoneMatch latest={payment.timestamp} /> : <NoneYet />}
          </Stack>
        </Paper>
      )}
    </Loaded>
  );
}

function NoneYet(): ReactNode {
  const mayImport = mayCall(useMe(), 'GET /api/v1/transactions/imports');
  return (
    <>
      <Title order={2}>No transactions yet</Title>
      <Text c="dimmed">
        Decisions, alerts and the team’s backlog show here from the first payment on.
      </Text>
      <Group gap="xs" mt="xs">
        <Button component={Link} to="/get-started" size="xs">
          Send the first one
        </Button>
        {mayImport && <LinkButton to="/imports">Import a file</LinkButton>}
      </Group>
    </>
  );
}

/** Imported history often ends before the last 30 days begin. */
function NoneMatch({ latest }: { latest: string }): ReactNode {
  const endDate = DateTime.fromISO(latest, { zone: useMe().organization.timezone }).toISODate();
  return (
    <>
      <Title order={2}>No transactions match</Title>
      <Text c="dimmed">The latest payment is from {useFormatTime()(latest)}.</Text>
      <Button
        component={Link}
        to={addressOf('/', { endDate: endDate ?? '' })}
        size="xs"
        variant="default"
        mt="xs"
      >
        Show the 30 days up to it
      </Button>
    </>
  );
}
