import { Checkbox, Group } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { messageOf } from '../api/api-error';
import { useCan, useMe } from '../api/me';
import { DataTable } from '../shared/DataTable';
import { Notice } from '../shared/Notice';
import {
  type Alert,
  isClosed,
  isHeld,
  labelOf,
  useIsLead,
  useMayClose,
  useMayRelease,
} from './alert';
import { BulkBar, BulkNotice, type BulkWork, changeAlerts, closeAlerts } from './bulk';
import { CloseAlertDialog } from './CloseAlert';
import { CloseDialog } from './CloseDialog';
import { describeSanctionsRule, type Intent } from './closing';
import { linkIdOf, QUEUE_COLUMNS } from './columns';
import { type TriageKey, TriageKeys } from './TriageKeys';

export function Queue({ alerts, empty }: { alerts: Alert[]; empty: string }): ReactNode {
  const me = useMe();
  const navigate = useNavigate();
  const canWork = useCan('POST /api/v1/alerts/bulk');
  const mayClose = useMayClose();
  const mayRelease = useMayRelease();
  const isLead = useIsLead();
  // Held by id, so that an arriving alert never slides under a key that is about to be pressed.
  const [cursor, setCursor] = useState<{ id?: string; index: number }>({ index: 0 });
  const [selectedIds, setSelectedIds] = useState<string[]>([]);
  const [asked, setAsked] = useState<{ alert: Alert; intent: Intent }>();
  const [closing, setClosing] = useState<Alert[]>();
  const [barredId, setBarredId] = useState<string>();
  const bulk = useMutation({
    mutationFn: ({ of, ...work }: BulkWork & { of: Alert[] }) =>
      work.status ? closeAlerts(of, work, { mayClose, isLead }) : changeAlerts(of, work),
    onSuccess: ({ refused }) => setSelectedIds(refused.map(({ id }) => id)),
  });
  const current = alerts.find(({ id }) => id === cursor.id);
  const selected = alerts.filter(({ id }) => selectedIds.includes(id));

  function move(step: number): void {
    const wanted = current ? alerts.indexOf(current) + step : cursor.index;
    const index = Math.max(0, Math.min(wanted, alerts.length - 1));
    const alert = alerts[index];
    if (!alert) return;
    setCursor({ id: alert.id, index });
    document.getElementById(linkIdOf(alert))?.focus();
  }

  function toggle({ id }: Alert): void {
    setSelectedIds((ids) =>
      ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id],
    );
  }

  function ask(intent: Intent): void {
    if (!current || !mayClose(current)) return;
    if (intent !== 'close' && !isHeld(current)) return;
    if (intent === 'release' && !mayRelease(current)) setBarredId(current.id);
    else setAsked({ alert: current, intent });
  }

  function take(): void {
    const of = selected.length > 0 ? selected : current && [current];
    if (of) bulk.mutate({ of, assignedToId: me.user.id });
  }

  const readingKeys: TriageKey[] = [
    { key: 'j', label: 'Next', run: () => move(1) },
    { key: 'k', label: 'Previous', run: () => move(-1) },
    { key: 'o', label: 'Open', run: () => current && void navigate(`/alerts/${current.id}`) },
  ];
  const workingKeys: TriageKey[] = [
    { key: 'x', label: 'Select', run: () => current && toggle(current) },
    { key: 'a', label: 'Assign to me', run: take },
    { key: 'r', label: 'Release', run: () => ask('release') },
    { key: 's', label: 'Stop', run: () => ask('stop') },
    { key: 'c', label: 'Close', run: () => ask('close') },
  ];

  return (
    <>
      <Group justify="space-between" gap="xs">
        <TriageKeys keys={canWork ? [...readingKeys, ...workingKeys] : readingKeys} />
        {selected.length > 0 && (
          <BulkBar
            count={selected.length}
            onAssign={(assignedToId) => bulk.mutate({ of: selected, assignedToId })}
            onClose={
              selected.some(mayClose)
                ? () => setClosing(selected.filter((alert) => !isClosed(alert)))
                : undefined
            }
          />
        )}
      </Group>
      {bulk.data && <BulkNotice {...bulk.data} />}
      {bulk.error && <Notice tone="bad">{messageOf(bulk.error)}</Notice>}
      {current && current.id === barredId && (
        <Notice tone="warn">{describeSanctionsRule(isLead)}</Notice>
      )}
      <DataTable<Alert>
        label="Alerts"
        rows={alerts}
        current={current}
        empty={empty}
        columns={[
          canWork && {
            title: 'Select',
            header: (
              <Checkbox
                size="xs"
                aria-label="Select all on this page"
                checked={selected.length === alerts.length}
                onChange={({ target }) =>
                  setSelectedIds(target.checked ? alerts.map(({ id }) => id) : [])
                }
              />
            ),
            cell: (alert) => (
              <Checkbox
                size="xs"
                aria-label={`Select ${labelOf(alert)}`}
                checked={selected.includes(alert)}
                onChange={() => toggle(alert)}
              />
            ),
          },
          ...QUEUE_COLUMNS,
        ]}
      />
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
