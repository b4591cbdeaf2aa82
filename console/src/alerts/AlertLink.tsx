import { type ReactNode, use } from 'react';
import { PageLink } from '../shared/PageLink';
import { type Alert, labelOf } from './alert';
import { QueueVisitContext } from './queue-visit';

export function linkIdOf({ id }: Alert): string {
  return `alert-${id}`;
}

export function AlertLink({ alert }: { alert: Alert }): ReactNode {
  return (
    <PageLink
      id={linkIdOf(alert)}
      className="alert-link"
      to={`/alerts/${alert.id}`}
      state={{ visit: use(QueueVisitContext) }}
      display="block"
      w="fit-content"
      style={{ outlineOffset: 0 }}
      truncate
      maw={190}
    >
      {labelOf(alert)}
    </PageLink>
  );
}
