import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import type { Schemas } from '../../api/client';
import { PageLink } from '../../shared/PageLink';
import { capitalize } from '../../shared/words';
import type { Errand, Target } from '../entry/target';
import { groupBy } from '../group-by';

type Item = Schemas['ReadinessItem'];

const SECTION_TITLES: Record<Item['section'], string> = {
  settings: 'Filing settings',
  context: 'This report',
  party: 'Parties',
  payments: 'Payments',
  schema: 'Schema',
};
const OPEN_GROUPS = 3;

export function Checklist({ items }: { items: Item[] }): ReactNode {
  if (items.length === 0) return null;
  const gaps = items.filter(({ section }) => section === 'settings').map(({ field }) => field);
  return (
    <Stack gap="sm" className="checklist wraps">
      {[...groupBy(items, ({ section }) => section)].map(([section, inSection]) => (
        <Stack key={section} gap={4}>
          <Text size="xs" c="dimmed">
            {SECTION_TITLES[section]}
          </Text>
          {[...groupBy(inSection, (item) => partsOf(item).owner)].map(([owner, owned], index) => (
            <details key={owner} className="fold" open={index < OPEN_GROUPS}>
              <summary>
                {owner} · {owned.length}
              </summary>
              <ul>
                {owned.map((item) => (
                  <ItemLink key={item.message} item={item} gaps={gaps} />
                ))}
              </ul>
            </details>
          ))}
        </Stack>
      ))}
    </Stack>
  );
}

function ItemLink({ item, gaps }: { item: Item; gaps: string[] }): ReactNode {
  const { pathname, search } = useLocation();
  const elsewhere = pageOf(item);
  const field = item.section === 'payments' ? 'transactionIds' : item.field;
  const target: Target = { form: item.account ?? item.section, field };
  const errand: Errand = { report: pathname + search, gaps };
  return (
    <li>
      <PageLink
        to={elsewhere ?? { pathname, search }}
        state={{ target, errand }}
        replace={!elsewhere}
        preventScrollReset={!elsewhere}
      >
        {capitalize(partsOf(item).advice)}
      </PageLink>
    </li>
  );
}

/** Undefined if it is mended on this page. */
function pageOf({ section, route }: Item): string | undefined {
  if (section === 'settings' || section === 'schema') return '/filings/settings';
  return route.endsWith('/orgs/settings') ? '/settings' : undefined;
}

/** A message reads `Amina Bello (058:0123456789): enter the occupation.` */
function partsOf({ message }: Item): { owner: string; advice: string } {
  const [owner = '', ...rest] = message.split(': ');
  return { owner, advice: rest.join(': ') };
}
