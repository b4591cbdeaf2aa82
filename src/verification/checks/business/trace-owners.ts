import type { Decimal } from 'decimal.js';
import { Exact } from '../../../platform/money/money.js';
import { nameKey } from '../../../screening/name-key.js';
import { registrationKey } from '../../matching/registration.js';
import type { Affiliate, CompanyRecord, Registration } from '../../providers/provider.js';

/** Each company is a paid look-up, and a web of them has more paths than companies. */
const MAX_COMPANIES = 25;
const MAX_STEPS = 1_000;

export type Untraced = 'no_shareholdings' | 'no_record' | 'circular' | 'too_many_companies';

export interface Stake {
  holder: Affiliate;
  percent: Decimal;
  /** The companies through which it is held. */
  through: string[];
}

export interface Ownership {
  /** Every natural person, with all their stakes added up, the largest first. */
  people: Stake[];
  companies: Affiliate[];
  untraced: { name: string; percent: Decimal; reason: Untraced }[];
}

type FindCompany = (registration: Registration) => Promise<CompanyRecord | undefined>;

/** Follows shares through corporate holders to people. What cannot be followed is said, not dropped. */
export async function traceOwners(
  root: Registration,
  record: CompanyRecord,
  find: FindCompany,
): Promise<Ownership> {
  const tracer = new Tracer(find);
  await tracer.divide(record, new Exact(100), [{ key: registrationKey(root), name: record.name }]);
  const people = [...tracer.people.values()].sort((a, b) => b.percent.comparedTo(a.percent));
  return { people, companies: tracer.companies, untraced: tracer.untraced };
}

type Chain = { key: string; name: string }[];

class Tracer {
  readonly people = new Map<string, Stake>();
  readonly companies: Affiliate[] = [];
  readonly untraced: Ownership['untraced'] = [];
  private readonly records = new Map<string, CompanyRecord | undefined>();

  constructor(private readonly find: FindCompany) {}

  async divide(record: CompanyRecord, percent: Decimal, chain: Chain): Promise<void> {
    const holders = holdersOf(record);
    const total = Exact.sum(0, ...holders.map(({ shares }) => shares ?? 0));
    if (total.isZero() || holders.some(({ shares }) => !shares)) {
      this.untraced.push({ name: record.name, percent, reason: 'no_shareholdings' });
      // They own some part, so they are still named and screened.
      for (const holder of holders) {
        if (holder.isCorporate) this.companies.push(holder);
        else this.credit(holder, new Exact(0), chain);
      }
      return;
    }
    for (const holder of holders) {
      const part = percent.times(holder.shares ?? 0).dividedBy(total);
      if (!holder.isCorporate) this.credit(holder, part, chain);
      else await this.follow(holder, part, chain);
    }
  }

  private async follow(holder: Affiliate, percent: Decimal, chain: Chain): Promise<void> {
    const { name, registration } = holder;
    const giveUp = (reason: Untraced): void => void this.untraced.push({ name, percent, reason });
    this.companies.push(holder);
    if (!registration) return giveUp('no_record');
    const key = registrationKey(registration);
    if (chain.some((link) => link.key === key)) return giveUp('circular');
    const isNew = !this.records.has(key);
    if (this.companies.length > MAX_STEPS || (isNew && this.records.size >= MAX_COMPANIES))
      return giveUp('too_many_companies');
    if (isNew) this.records.set(key, await this.find(registration));
    const record = this.records.get(key);
    return record ? this.divide(record, percent, [...chain, { key, name }]) : giveUp('no_record');
  }

  private credit(holder: Affiliate, percent: Decimal, chain: Chain): void {
    const earlier = this.people.get(nameKey(holder.name));
    const through = [
      ...new Set([...(earlier?.through ?? []), ...chain.slice(1).map(({ name }) => name)]),
    ];
    this.people.set(nameKey(holder.name), {
      holder,
      percent: percent.plus(earlier?.percent ?? 0),
      through,
    });
  }
}

/** A director who is also listed as a shareholder may carry the same shares in both rows. */
function holdersOf({ affiliates }: CompanyRecord): Affiliate[] {
  const active = affiliates.filter(({ isActive }) => isActive);
  const shareholders = active.filter(({ role }) => role === 'shareholder');
  const named = new Set(shareholders.map(({ name }) => nameKey(name)));
  const others = active.filter(
    ({ name, shares }) => Number(shares) > 0 && !named.has(nameKey(name)),
  );
  return [...shareholders, ...new Map(others.map((one) => [nameKey(one.name), one])).values()];
}
