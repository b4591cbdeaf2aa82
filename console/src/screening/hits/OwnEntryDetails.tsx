import type { ReactNode } from 'react';
import { useRead } from '../../api/client';
import { Details } from '../../shared/Details';
import { Loaded } from '../../shared/Loaded';
import { Notice } from '../../shared/Notice';
import { Time } from '../../shared/Time';
import { inWords } from '../../shared/words';
import { Expiry } from '../own/Expiry';

export function OwnEntryDetails({ id }: { id: string }): ReactNode {
  const params = { path: { id } };
  const query = useRead('get', '/api/v1/screening/own-entries/{id}', { params });
  return (
    <Loaded query={query}>
      {({ data: entry }) => (
        <>
          {entry.removedAt && (
            <Notice tone="warn">
              The entry was removed or replaced on <Time value={entry.removedAt} />.
            </Notice>
          )}
          <Details
            items={[
              [inWords(entry.type), entry.value],
              ['Bank code', entry.bankCode],
              ['List', entry.list ?? 'Own list'],
              ['Reason', entry.reason],
              ['Side', inWords(entry.side)],
              ['Action', inWords(entry.action)],
              ['Expires', <Expiry expiresAt={entry.expiresAt} />],
              ['Added', <Time value={entry.createdAt} />],
              ['Added by', entry.createdBy],
            ]}
          />
        </>
      )}
    </Loaded>
  );
}
