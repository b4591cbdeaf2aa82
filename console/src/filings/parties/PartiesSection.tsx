import { Button, Checkbox, Group, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Section } from '../../shared/Section';
import type { Readiness } from '../filing';
import { groupBy } from '../group-by';
import { Party, type ReportParty, type SaveParty } from './Party';

const STEP = 10;

export function PartiesSection({
  report,
  onSave,
}: {
  report: Readiness;
  onSave: SaveParty;
}): ReactNode {
  const [search, setSearch] = useState('');
  const [onlyIncomplete, setOnlyIncomplete] = useState(false);
  const [limit, setLimit] = useState(STEP);
  const itemsByAccount = groupBy(report.items, ({ account }) => account);
  const matching = report.parties.filter(
    (party) => matches(party, search) && (!onlyIncomplete || itemsByAccount.has(party.account)),
  );
  const listed = new Set(matching.slice(0, limit));
  return (
    <Section
      title="Parties"
      description="What you enter for an account is kept for every later report."
    >
      {report.parties.length > STEP && (
        <Group gap="sm">
          <TextInput
            size="xs"
            flex="1 1 12rem"
            aria-label="Find a party"
            placeholder="Name or account number"
            value={search}
            onChange={(event) => setSearch(event.target.value)}
          />
          <Checkbox
            size="xs"
            label="Only incomplete"
            checked={onlyIncomplete}
            onChange={(event) => setOnlyIncomplete(event.target.checked)}
          />
        </Group>
      )}
      {report.parties.map((party) => (
        <Party
          key={party.account}
          party={party}
          gaps={itemsByAccount.get(party.account)?.map(({ field }) => field) ?? []}
          isListed={listed.has(party)}
          onSave={onSave}
        />
      ))}
      {matching.length === 0 && <Text c="dimmed">No party matches.</Text>}
      {matching.length > limit && (
        <Group gap="sm">
          <Button variant="default" size="xs" onClick={() => setLimit(limit * 3)}>
            Show more
          </Button>
          <Text c="dimmed">
            {limit} of {matching.length}
          </Text>
        </Group>
      )}
    </Section>
  );
}

function matches({ account, details }: ReportParty, search: string): boolean {
  const text = [details.accountName, details.accountNumber, account].join(' ');
  return text.toLowerCase().includes(search.trim().toLowerCase());
}
