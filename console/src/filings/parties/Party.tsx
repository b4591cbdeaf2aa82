import { Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Schemas } from '../../api/client';
import { Tag } from '../../shared/Tag';
import { useEntries } from '../entry/entries';
import { EntryForm } from '../entry/EntryForm';
import { Fields } from '../entry/Fields';
import { useTarget } from '../entry/target';
import { Directors } from './Directors';
import {
  ACCOUNT_FIELDS,
  COMPANY_FIELDS,
  COUNTERPARTY_FIELDS,
  DOCUMENT_FIELDS,
  PERSON_FIELDS,
} from './party-fields';

export type ReportParty = Schemas['ReportParty'];
export type SaveParty = (entry: Schemas['PartyEntry']) => Promise<unknown>;

const SOURCES = {
  payments: 'its payments',
  identity: 'a verified identity',
  entered: 'what your team entered',
};

interface Props {
  party: ReportParty;
  gaps: string[];
  isListed: boolean;
  onSave: SaveParty;
}

/** Its form is made when it is first opened, and then kept, so that unsaved input survives. */
export function Party({ party, gaps, isListed, onSave }: Props): ReactNode {
  const { account, details, sources } = party;
  const [isOpen, setOpen] = useState(false);
  const [wasOpened, setWasOpened] = useState(false);
  const isTarget = useTarget(account) !== undefined;
  const name = details.accountName ?? account;
  if (isTarget && !wasOpened) setWasOpened(true);
  if (!isListed && !wasOpened) return null;

  async function save(changes: Schemas['PartyDetails']): Promise<void> {
    if (Object.keys(changes).length > 0) await onSave({ ...changes, account });
  }

  return (
    <details
      className="fold party"
      aria-label={name}
      hidden={!isListed && !isOpen && !isTarget}
      onToggle={(event) => {
        setOpen(event.currentTarget.open);
        setWasOpened(true);
      }}
    >
      <summary className="wraps">
        {name}{' '}
        <Text span c="dimmed" fw={400}>
          {details.isCustomer ? 'Customer' : 'Counterparty'} · {details.accountNumber ?? account}
        </Text>
        {gaps.length > 0 ? (
          <Tag tone="warn">{gaps.length} to enter</Tag>
        ) : (
          <Tag tone="good">Complete</Tag>
        )}
      </summary>
      {wasOpened && (
        <Stack gap="sm" pt={4}>
          <Text c="dimmed">
            From {new Intl.ListFormat('en-GB').format(sources.map((source) => SOURCES[source]))}.
          </Text>
          <EntryForm name={account} saved={details} gaps={gaps} onSave={save}>
            <PartyFields />
          </EntryForm>
        </Stack>
      )}
    </details>
  );
}

function PartyFields(): ReactNode {
  const { get } = useEntries();
  const isCustomer = get('isCustomer') === true;
  const isCompany = isCustomer && get('kind') === 'company';
  return (
    <>
      <Fields title="Account" of={isCustomer ? ACCOUNT_FIELDS : COUNTERPARTY_FIELDS} />
      {isCompany && <Fields title="Company" of={COMPANY_FIELDS} />}
      {isCompany && <Directors />}
      {isCustomer && <Fields title={isCompany ? 'Signatory' : 'Holder'} of={PERSON_FIELDS} />}
      {isCustomer && <Fields title="ID document" of={DOCUMENT_FIELDS} />}
    </>
  );
}
