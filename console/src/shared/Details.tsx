import { Fragment, type ReactNode } from 'react';
import { inWords } from './words';

export type Detail = [label: string, value: ReactNode];

/** Labelled values. Those that are absent are left out. */
export function Details({ items }: { items: Detail[] }): ReactNode {
  const present = items.filter(([, value]) => value !== undefined && value !== null);
  return (
    <dl className="details">
      {present.map(([label, value], index) => (
        <Fragment key={index}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

export function detailsOf(record: object, toLabel: (name: string) => string = inWords): Detail[] {
  return Object.entries(record).map(([name, value]: [string, unknown]) => [
    toLabel(name),
    <Value value={value} toLabel={toLabel} />,
  ]);
}

/** Any JSON value, laid out for reading. */
export function Value({
  value,
  toLabel,
}: {
  value: unknown;
  toLabel?: (name: string) => string;
}): ReactNode {
  if (typeof value === 'string' || typeof value === 'number') return value;
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (!value || Object.keys(value).length === 0) return '–';
  if (!Array.isArray(value)) return <Details items={detailsOf(value, toLabel)} />;
  return value.map((item: unknown, index) => (
    <div key={index}>
      <Value value={item} toLabel={toLabel} />
    </div>
  ));
}
