import { setTimeout as sleep } from 'node:timers/promises';
import type { Gap } from '../checks/outcome.js';
import type {
  AddressQuery,
  AddressReport,
  Answer,
  CompanyQuery,
  CompanyRecord,
  IdentityProvider,
  Lookup,
  Outage,
  PersonQuery,
  PersonRecord,
  TaxpayerRecord,
} from './provider.js';

const PASSING: Outage[] = ['down', 'rate_limited'];
const PAUSE_BEFORE_RETRY_MS = 300;

export const OUTAGE_WORDS: Record<Outage, string> = {
  down: 'is down',
  timeout: 'did not answer in time',
  rate_limited: 'is limiting requests',
  credentials: 'refused the credentials',
  balance: 'says that your balance with it is too low',
  refused: 'refused the request',
  unreadable: 'gave an answer that could not be read',
  unsupported: 'does not offer this look-up',
};

export interface Source {
  name: string;
  client: IdentityProvider;
  timeoutMs: number;
}

export interface Routing {
  /** In the order in which they are tried. */
  sourcesFor(lookup: Lookup): Source[];
  /** By name, whatever the routes say now. */
  source(name: string): Source | undefined;
  /** Why there is no source. */
  gap: Gap;
  onOutage?(source: string, outage: Outage): void;
}

export type RegistryAnswer<Found> =
  | (Exclude<Answer<Found>, { outcome: 'unavailable' }> & { source: string })
  | { outcome: 'unavailable'; gap: Gap };

type Ask<Found> = (client: IdentityProvider, signal: AbortSignal) => Promise<Answer<Found>>;

/** Asks an organization's providers in turn. Only an outage passes a question on: "not found" is an answer. */
export class Registry {
  constructor(
    private readonly routing: Routing,
    private readonly deadline: AbortSignal,
  ) {}

  person(query: PersonQuery): Promise<RegistryAnswer<PersonRecord>> {
    return this.lookUp(query.lookup, (client, signal) => client.person(query, signal));
  }

  taxpayer(tin: string): Promise<RegistryAnswer<TaxpayerRecord>> {
    return this.lookUp('tin', (client, signal) => client.taxpayer(tin, signal));
  }

  company(query: CompanyQuery): Promise<RegistryAnswer<CompanyRecord>> {
    return this.lookUp(query.lookup, (client, signal) => client.company(query, signal));
  }

  /** Each provider is asked once, since asking it again could send a second visitor. */
  requestVisit(query: AddressQuery): Promise<RegistryAnswer<AddressReport>> {
    return this.inTurn(
      this.routing.sourcesFor('address'),
      (client, signal) => client.requestVisit(query, signal),
      [],
    );
  }

  readVisit(sourceName: string, reference: string): Promise<RegistryAnswer<AddressReport>> {
    const source = this.routing.source(sourceName);
    return this.inTurn(
      source ? [source] : [],
      (client, signal) => client.readVisit(reference, signal),
      [],
    );
  }

  private lookUp<Found>(lookup: Lookup, ask: Ask<Found>): Promise<RegistryAnswer<Found>> {
    return this.inTurn(this.routing.sourcesFor(lookup), ask, PASSING);
  }

  /** A source with one of the `retried` outages gets a second turn, after the others. */
  private async inTurn<Found>(
    sources: Source[],
    ask: Ask<Found>,
    retried: Outage[],
  ): Promise<RegistryAnswer<Found>> {
    if (sources.length === 0) return { outcome: 'unavailable', gap: this.routing.gap };
    const outages = new Map<string, Outage>();
    const turns = [...sources];
    for (const source of turns) {
      const isRetry = outages.has(source.name);
      if (isRetry) await sleep(PAUSE_BEFORE_RETRY_MS);
      const answer = await ask(
        source.client,
        AbortSignal.any([this.deadline, AbortSignal.timeout(source.timeoutMs)]),
      );
      if (answer.outcome !== 'unavailable') return { ...answer, source: source.name };
      outages.set(source.name, answer.outage);
      this.routing.onOutage?.(source.name, answer.outage);
      if (this.deadline.aborted) break;
      if (!isRetry && retried.includes(answer.outage)) turns.push(source);
    }
    const reason = [...outages]
      .map(([name, outage]) => `${name} ${OUTAGE_WORDS[outage]}`)
      .join('; ');
    return { outcome: 'unavailable', gap: { type: 'provider_unavailable', reason: `${reason}.` } };
  }
}
