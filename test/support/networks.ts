import { at, MINUTE, party, payment } from './payments.js';

const NAMES = ['Amina Bello', 'Chidi Eze', 'Ọláyínká Adé', 'Tunde Bakare', 'Ngozi Uche'];

export function accounts(count) {
  return Array.from({ length: count }, (_, index) =>
    party(`01234567${10 + index}`, { name: NAMES[index % NAMES.length] }),
  );
}

/** Transfers ten minutes apart, each given as `[sender, receiver, amount]`. */
export function transfers(legs) {
  return legs.map(([sender, receiver, amount], index) =>
    payment({ id: `leg-${index}`, sender, receiver, amount, timestamp: at(index * 10 * MINUTE) }),
  );
}

/** Money that goes round the accounts and comes back, a little less at each step. */
export function ring(members) {
  const next = (index) => members[(index + 1) % members.length];
  return transfers(members.map((one, index) => [one, next(index), 900_000 - index * 10_000]));
}
