import type { Schemas } from '../../api/client';

export type Provider = Schemas['ProviderResponse'];

/** Every order in which a look-up's providers can be tried, down to none at all. */
export function ordersFor(lookup: string, providers: Provider[]): string[][] {
  const offering = providers.filter(({ lookups }) => lookups.includes(lookup));
  return ordersOf(offering.map(({ name }) => name));
}

export function describeOrder(order: string[], providers: Provider[]): string {
  const titles = order.map((name) => providers.find((one) => one.name === name)?.title ?? name);
  return titles.join(', then ') || 'Off';
}

export function isAnswered(order: string[], providers: Provider[]): boolean {
  return providers.some(({ name, connected }) => connected && order.includes(name));
}

function ordersOf(names: string[]): string[][] {
  const orders = names.flatMap((first) => {
    const others = names.filter((name) => name !== first);
    return ordersOf(others).map((rest) => [first, ...rest]);
  });
  return [...orders, []];
}
