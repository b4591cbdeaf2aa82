import { Checkbox } from '@mantine/core';
import { useState } from 'react';
import type { Column } from '../shared/DataTable';
import { type Alert, labelOf } from './alert';

interface Selection {
  selected: Alert[];
  /** Replaces the selection. */
  select: (alerts: { id: string }[]) => void;
  toggle: (alert: Alert) => void;
}

export function useSelection(alerts: Alert[]): Selection {
  const [selectedIds, setSelectedIds] = useState<string[]>([]);
  const selected = alerts.filter(({ id }) => selectedIds.includes(id));

  function select(chosen: { id: string }[]): void {
    setSelectedIds(chosen.map(({ id }) => id));
  }

  function toggle({ id }: Alert): void {
    setSelectedIds((ids) =>
      ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id],
    );
  }

  return { selected, select, toggle };
}

export function checkboxColumn(
  alerts: Alert[],
  { selected, select, toggle }: Selection,
): Column<Alert> {
  return {
    title: 'Select',
    header: (
      <Checkbox
        size="xs"
        aria-label="Select all on this page"
        checked={selected.length === alerts.length}
        onChange={({ target }) => select(target.checked ? alerts : [])}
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
  };
}
