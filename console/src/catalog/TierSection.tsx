import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { DataTable } from '../shared/DataTable';
import { formatNumber, formatShare } from '../shared/format';
import { PageLink } from '../shared/PageLink';
import { Section } from '../shared/Section';
import { Tag } from '../shared/Tag';
import { countOf, inWords } from '../shared/words';
import { type Control, type Performance, type Tier } from './catalog';
import './catalog.css';
import { ControlState } from './ControlState';

interface Props {
  tier: Tier;
  controls: Control[];
  /** Absent until it has been read. */
  performance: Performance[] | undefined;
}

export function TierSection({ tier, controls, performance }: Props): ReactNode {
  if (controls.length === 0) return null;
  const figuresOf = ({ id }: Control): Performance | undefined =>
    performance?.find(({ ruleId }) => ruleId === id);
  const hitsOf = (control: Control): string =>
    performance ? formatNumber(figuresOf(control)?.hits ?? 0) : '–';
  const locked = tier === 'mandatory' ? ', which cannot be turned off or weakened' : '';
  return (
    <Section title={inWords(tier)} description={`${countOf(controls.length, 'control')}${locked}.`}>
      <div className="catalog-table">
        <DataTable
          label={`${inWords(tier)} controls`}
          rows={controls}
          columns={[
            { title: 'Control', cell: nameAndPurpose },
            { title: 'Family', cell: (control) => inWords(control.family) },
            { title: 'State', cell: (control) => <ControlState control={control} /> },
            { title: 'Action', cell: (control) => <Tag>{inWords(control.action)}</Tag> },
            { title: 'Severity', align: 'right', cell: (control) => control.severity },
            { title: 'Hits', align: 'right', cell: hitsOf },
            {
              title: 'Precision',
              align: 'right',
              cell: (control) => formatShare(figuresOf(control)?.precision ?? null),
            },
          ]}
        />
      </div>
    </Section>
  );
}

function nameAndPurpose({ id, name, description }: Control): ReactNode {
  return (
    <>
      <PageLink to={`/catalog/${id}`} fw={500} display="block" w="fit-content">
        {name}
      </PageLink>
      <Text c="dimmed">{description}</Text>
    </>
  );
}
