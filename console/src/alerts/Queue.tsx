import { Group } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { messageOf } from '../api/api-error';
import { useCan, useIsLead, useMe } from '../api/me';
import { DataTable } from '../shared/DataTable';
import { Notice } from '../shared/Notice';
import { type Alert, isClosed, isHeld, useMayClose, useMayRelease } from './alert';
import { BulkBar, BulkNotice, type BulkWork, changeAlerts, closeAlerts } from './bulk';
import { CloseAlertDialog } from './CloseAlert';
import { CloseDialog } from './CloseDialog';
import { describeSanctionsRule, type Intent } from './closing';
import { QUEUE_COLUMNS } from './columns';
import { useCursor } from './cursor';
import { QueueVisitContext } from './queue-visit';
import { checkboxColumn, useSelection } from './selection';
import { type TriageKey, TriageKeys } from './TriageKeys';

export function Queue({ alerts, empty }: { alerts: Alert[]; empty: string }): ReactNode {
  const me = useMe();
  const navigate = useNavigate();
  const visit = { search: useLocation().search, ids: alerts.map(({ id }) => id) };
  const canWork = useCan('POST /api/v1/alerts/bulk');
  const mayClose = useMayClose();
  const mayRelease = useMayRelease();
  const isLead = useIsLead();
  const { current, move } = useCursor(alerts);
  const selection = useSelection(alerts);
  const { selected, select, toggle } = selection;
  const [asked, setAsked] = useState<{ alert: Alert; intent: Intent }>();
  const [closing, setClosing] = useState<Alert[]>();
  const [barredId, setBarredId] = useState<string>();
  const bulk = useMutation({
    mutationFn: ({ of, ...work }: BulkWork & { of: Alert[] }) =>
      work.status ? closeAlerts(of, work, { mayClose, isLead }) : changeAlerts(of, work),
    onSuccess: ({ refused }) => select(refused),
  });

  function ask(intent: Intent): void {
    if (!current || !mayClose(current)) return;
    if (intent !== 'close' && !isHeld(current)) return;
    if (intent === 'release' && !mayRelease(current)) setBarredId(current.id);
    else setAsked({ alert: current, intent });
  }

  function closeSelected(): void {
    if (selected.some(mayClose)) setClosing(selected.filter((alert) => !isClosed(alert)));
  }

  function take(): void {
    const of = selected.length > 0 ? selected : current && [current];
    if (of) bulk.mutate({ of, assignedToId: me.user.id });
  }

  const readingKeys: TriageKey[] = [
    { key: 'j', label: 'Next', run: () => move(1) },
    { key: 'k', label: 'Previous', run: () => move(-1) },
    {
      key: 'o',
      label: 'Open',
      run: () => current && void navigate(`/alerts/${current.id}`, { state: { visit } }),
    },
  ];
  const workingKeys: TriageKey[] = [
    { key: 'x', label: 'Select', run: () => current && toggle(current) },
    { key: 'a', label: 'Assign to me', run: take },
    { key: 'r', label: 'Release', run: () => ask('release') },
    { key: 's', label: 'Stop', run: () => ask('stop') },
    { key: 'c', label: 'Close', run: () => (selected.length > 0 ? closeSelected() : ask('close')) },
  ];

  return (
    <>
      <Group justify="space-between" gap="xs" className="queue-bar">
        <TriageKeys keys={canWork ? [...readingKeys, ...workingKeys] : readingKeys} />
        {selected.length > 0 && (
          <BulkBar
            count={selected.length}
            onAssign={(assignedToId) => bulk.mutate({ of: selected, assignedToId })}
            onClose={selected.some(mayClose) ? closeSelected : undefined}
          />
        )}
      </Group>
      {bulk.data && <BulkNotice {...bulk.data} />}
      {bulk.error && <Notice tone="bad">{messageOf(bulk.error)}</Notice>}
      {current && current.id === barredId && (
        <Notice tone="warn">{describeSanctionsRule(isLead)}</Notice>
      )}
      <QueueVisitContext value={visit}>
        <DataTable<Alert>
          label="Alerts"
          rows={alerts}
          current={current}
          empty={empty}
          columns={[canWork && checkboxColumn(alerts, selection), ...QUEUE_COLUMNS]}
        />
      </QueueVisitContext>
      {asked && <CloseAlertDialog {...asked} onClose={() => setAsked(undefined)} />}
      {closing && (
        <CloseDialog
          intent="close"
          scope="selection"
          alerts={closing.filter(mayClose)}
          onSubmit={(work) => bulk.mutateAsync({ of: closing, ...work })}
          onClose={() => setClosing(undefined)}
        />
      )}
    </>
  );
}
