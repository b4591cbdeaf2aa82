import type { ReactNode } from 'react';
import { type Schemas, useRead } from '../../api/client';
import { type Detail, Details } from '../../shared/Details';
import { Loaded } from '../../shared/Loaded';
import { Notice } from '../../shared/Notice';
import { Tag } from '../../shared/Tag';
import { inWords } from '../../shared/words';
import { describeBirthDate, describeCountry } from './entry-words';

type Entry = Schemas['ListEntryResponse'];

const STATE_NOTICES: Record<Entry['state'], string | undefined> = {
  CURRENT: undefined,
  CHANGED: 'The entry has changed since. This is how it read when it matched.',
  REMOVED: 'The entry has since been removed from the list.',
};

/** `matched` is the name or wallet that gave the hit. */
export function PublishedEntry({ id, matched }: { id: string; matched: string }): ReactNode {
  const params = { path: { id } };
  const query = useRead('get', '/api/v1/screening/entries/{id}', { params });
  return (
    <Loaded query={query}>
      {({ data: entry }) => (
        <>
          {STATE_NOTICES[entry.state] && <Notice tone="warn">{STATE_NOTICES[entry.state]}</Notice>}
          <Details items={detailsOfEntry(entry, matched)} />
        </>
      )}
    </Loaded>
  );
}

function detailsOfEntry(entry: Entry, matched: string): Detail[] {
  const lines = (texts: string[]): ReactNode =>
    texts.length > 0 ? <Lines texts={texts} matched={matched} /> : null;
  const names = (kind: Entry['names'][number]['kind']): ReactNode =>
    lines(entry.names.filter((name) => name.kind === kind).map(({ text }) => text));
  return [
    ['Name', names('primary')],
    ['Aliases', names('alias')],
    ['Weak aliases', names('weak')],
    ['Type', entry.type && inWords(entry.type)],
    ['Birth dates', lines(entry.birthDates.map(describeBirthDate))],
    ['Countries', lines(entry.countries.map(describeCountry))],
    ['Programs', lines(entry.programs)],
    ['List', entry.listTitle],
    ['Publisher’s ID', entry.externalId],
    ['Wallets', lines(entry.wallets.map(({ address }) => address))],
    ...entry.details.map(({ label, value }): Detail => [label, value]),
  ];
}

function Lines({ texts, matched }: { texts: string[]; matched: string }): ReactNode {
  return texts.map((text, index) => (
    <div key={index}>
      <bdi>{text}</bdi> {text === matched && <Tag tone="warn">Matched</Tag>}
    </div>
  ));
}
