import { Fragment, type ReactNode } from 'react';
import { asText, inWords } from './words';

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
  return Object.entries(record).map(([name, value]) => [toLabel(name), asText(value)]);
}
