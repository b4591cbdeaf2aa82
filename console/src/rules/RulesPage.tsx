import { Button, Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { DescribeRuleButton } from '../ai/DescribeRuleButton';
import { type Schemas, useRead } from '../api/client';
import { useCan } from '../api/me';
import { type Column, DataTable } from '../shared/DataTable';
import { ChoiceFilter, FilterBar } from '../shared/FilterBar';
import { useFilters } from '../shared/filters';
import { formatNumber, formatShare } from '../shared/format';
import { LinkButton } from '../shared/LinkButton';
import { Loaded } from '../shared/Loaded';
import { Page } from '../shared/Page';
import { PageLink } from '../shared/PageLink';
import { choicesOf, inWords } from '../shared/words';
import type { Rule } from './rule';
import { RuleTags } from './tags';

type Row = Rule & { figures?: Schemas['RulePerformance'] };

const STATUSES = choicesOf(['ACTIVE', 'SHADOW', 'DRAFT', 'INACTIVE']);

const COLUMNS: Column<Row>[] = [
  {
    title: 'Rule',
    cell: ({ id, name, summary }) => (
      <div className="wraps">
        <PageLink to={`/rules/${id}`} display="block" w="fit-content">
          {name}
        </PageLink>
        <Text size="xs" c="dimmed" lineClamp={2}>
          {summary}
        </Text>
      </div>
    ),
  },
  { title: 'Status', cell: (rule) => <RuleTags rule={rule} /> },
  { title: 'At most', cell: ({ action }) => inWords(action) },
  { title: 'Severity', align: 'right', cell: ({ severity }) => formatNumber(severity) },
  { title: 'Hits', align: 'right', cell: ({ figures }) => figures && formatNumber(figures.hits) },
  {
    title: 'Judged alerts',
    align: 'right',
    cell: ({ figures }) => figures && formatNumber(figures.confirmedAlerts + figures.falseAlerts),
  },
  {
    title: 'Precision',
    align: 'right',
    cell: ({ figures }) => figures && formatShare(figures.precision),
  },
];

const EDIT_COLUMN: Column<Row> = {
  title: 'Change',
  align: 'right',
  cell: ({ id, name, pendingApprovalId }) =>
    !pendingApprovalId && (
      <PageLink to={`/rules/${id}/edit`} aria-label={`Edit ${name}`}>
        Edit
      </PageLink>
    ),
};

export function RulesPage(): ReactNode {
  const filters = useFilters();
  const { status, from, to } = filters.values;
  const rules = useRead('get', '/api/v1/rules');
  const performance = useRead('get', '/api/v1/rules/performance', {
    params: { query: { startDate: from, endDate: to } },
  });
  const canEdit = useCan('PATCH /api/v1/rules/{id}');
  const figures = new Map(performance.data?.data.map((one) => [one.ruleId, one]));
  const toRows = (all: Rule[]): Row[] =>
    all
      .filter((rule) => !status || rule.status === status)
      .map((rule) => ({ ...rule, figures: figures.get(rule.id) }));

  return (
    <Page
      title="Rules"
      description="Your own rules, which run beside the built-in controls."
      actions={<Actions waiting={rules.data?.data.filter((one) => one.pendingApprovalId).length} />}
    >
      <FilterBar filters={filters}>
        <ChoiceFilter filters={filters} name="status" label="Status" choices={STATUSES} />
      </FilterBar>
      <Paper withBorder px="xs">
        <Loaded query={rules}>
          {({ data }) => (
            <DataTable
              label="Rules"
              rows={toRows(data)}
              columns={[...COLUMNS, canEdit && EDIT_COLUMN]}
              empty={data.length > 0 ? 'No rule has this status.' : 'There are no rules yet.'}
            />
          )}
        </Loaded>
      </Paper>
      <Loaded query={performance}>
        {({ startDate, endDate }) => (
          <Text size="xs" c="dimmed">
            Figures are for payments from {startDate} to {endDate}. Precision is the share of judged
            alerts that analysts resolved or escalated.
          </Text>
        )}
      </Loaded>
    </Page>
  );
}

function Actions({ waiting }: { waiting?: number }): ReactNode {
  return (
    <>
      <LinkButton to="/rules/approvals">
        {waiting ? `Approvals (${waiting})` : 'Approvals'}
      </LinkButton>
      <DescribeRuleButton />
      {useCan('POST /api/v1/rules') && (
        <Button component={Link} to="/rules/new" size="xs">
          New rule
        </Button>
      )}
    </>
  );
}
