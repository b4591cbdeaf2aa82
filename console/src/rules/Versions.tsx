import { Button, Group, Modal } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, change, refreshOnConflict, type Schemas, useRead } from '../api/client';
import { useCan } from '../api/me';
import { ConfirmButton } from '../shared/ConfirmButton';
import type { Column } from '../shared/DataTable';
import { PagedTable } from '../shared/PagedTable';
import { Section } from '../shared/Section';
import { Tag } from '../shared/Tag';
import { Time } from '../shared/Time';
import { nameOf } from '../shared/words';
import { useApprovalNote } from './approvals/approval';
import { Diff } from './Diff';
import type { Rule } from './rule';
import { StatusTag } from './tags';

type Version = Schemas['RuleVersionResponse'];

const COLUMNS: Column<Version>[] = [
  { title: 'Version', cell: (version) => <Standing version={version} /> },
  { title: 'Logic', cell: ({ summary }) => <span className="wraps">{summary}</span> },
  { title: 'Author', cell: ({ createdBy }) => <span className="wraps">{nameOf(createdBy)}</span> },
  { title: 'Written', cell: ({ createdAt }) => <Time value={createdAt} /> },
];

export function Versions({ rule }: { rule: Rule }): ReactNode {
  const [page, setPage] = useState(1);
  const query = useRead(
    'get',
    '/api/v1/rules/{id}/versions',
    { params: { path: { id: rule.id }, query: { page, pageSize: 10 } } },
    { placeholderData: keepPreviousData },
  );
  const actions: Column<Version> = {
    title: 'Actions',
    align: 'right',
    cell: ({ version, inForce }) =>
      !inForce && (
        <Group gap="xs" justify="end" wrap="nowrap">
          <Compare rule={rule} version={version} />
          <Restore rule={rule} version={version} />
        </Group>
      ),
  };
  return (
    <Section title="Versions" description="Each change makes a new one. None is ever altered.">
      <PagedTable
        label="All versions"
        query={query}
        columns={[...COLUMNS, actions]}
        empty="There are none."
        onPage={setPage}
      />
    </Section>
  );
}

function Standing({ version }: { version: Version }): ReactNode {
  const { inForce, approvalStatus, restoredFrom } = version;
  return (
    <Group gap={6} wrap="nowrap">
      {version.version}
      {inForce && <Tag tone="good">Current</Tag>}
      {approvalStatus && approvalStatus !== 'APPROVED' && <StatusTag status={approvalStatus} />}
      {restoredFrom && <Tag>Copy of {restoredFrom}</Tag>}
    </Group>
  );
}

function Compare({ rule, version }: { rule: Rule; version: number }): ReactNode {
  const [opened, setOpened] = useState(false);
  const [from, to] = [Math.min(version, rule.version), Math.max(version, rule.version)];
  return (
    <>
      <Button variant="default" size="xs" onClick={() => setOpened(true)}>
        Compare
      </Button>
      <Modal
        opened={opened}
        onClose={() => setOpened(false)}
        size="xl"
        title={<b>{`From version ${from} to ${to}`}</b>}
      >
        <Diff ruleId={rule.id} from={from} to={to} />
      </Modal>
    </>
  );
}

function Restore({ rule, version }: { rule: Rule; version: number }): ReactNode {
  const approvalNote = useApprovalNote();
  const canRestore = useCan('POST /api/v1/rules/{id}/versions/{version}/restore');
  if (!canRestore || rule.pendingApprovalId) return null;
  const params = { path: { id: rule.id, version } };
  const effect = rule.status === 'ACTIVE' ? ` It will decide payments.${approvalNote}` : '';
  return (
    <ConfirmButton
      label="Restore"
      question={`Restore version ${version}?`}
      consequence={`A copy of it becomes the newest version.${effect}`}
      action={() =>
        change(api.POST('/api/v1/rules/{id}/versions/{version}/restore', { params })).catch(
          refreshOnConflict,
        )
      }
    />
  );
}
