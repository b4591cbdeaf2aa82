import {
  type AddressQuery,
  type AddressReport,
  type Answer,
  type CompanyQuery,
  type CompanyRecord,
  type IdentityProvider,
  LOOKUPS,
  type PersonQuery,
  type PersonRecord,
  type TaxpayerRecord,
} from '../../provider.js';
import { type Reader, unavailable } from '../answers.js';
import type { ClientDefinition, ClientSettings, Egress } from '../client-definition.js';
import { type Call, type Inputs, ProviderHttp } from '../provider-http.js';
import { readNewVisit, readVisitReport } from '../records/address-report.js';
import { readCompany } from '../records/company-record.js';
import { readPerson } from '../records/person-record.js';
import { readTaxpayer } from '../records/taxpayer-record.js';
import { premblyAnswer, RECORD_KEYS } from './prembly-answer.js';
import { personInputs, PREMBLY_KINDS, PREMBLY_PATHS, visitInputs } from './prembly-requests.js';

type PathName = keyof typeof PREMBLY_PATHS;

export const PREMBLY: ClientDefinition = {
  title: 'Prembly',
  defaultBaseUrl: 'https://api.prembly.com',
  needsAppId: false,
  lookups: LOOKUPS,
  defaultPaths: PREMBLY_PATHS,
  create: (settings, egress) => new PremblyClient(settings, egress),
};

class PremblyClient implements IdentityProvider {
  private readonly http: ProviderHttp;

  constructor(
    private readonly settings: ClientSettings,
    egress: Egress,
  ) {
    const credentials: Record<string, string> = { 'X-API-Key': settings.secretKey };
    // Only the older paths ask for it.
    if (settings.appId) credentials['app-id'] = settings.appId;
    this.http = new ProviderHttp(egress, settings.baseUrl, credentials);
  }

  person(query: PersonQuery, signal: AbortSignal): Promise<Answer<PersonRecord>> {
    const { lookup } = query;
    const inputs = personInputs(query, this.path(lookup));
    return this.ask(
      lookup,
      inputs,
      signal,
      (body) => readPerson(body.one(RECORD_KEYS[lookup])) ?? readPerson(body.one('data')),
    );
  }

  taxpayer(tin: string, signal: AbortSignal): Promise<Answer<TaxpayerRecord>> {
    const inputs = { number: tin, channel: 'TIN' };
    return this.ask('tin', inputs, signal, (body) => readTaxpayer(body.one('data')));
  }

  company(query: CompanyQuery, signal: AbortSignal): Promise<Answer<CompanyRecord>> {
    if (!PREMBLY_KINDS.includes(query.kind)) return Promise.resolve(unavailable('unsupported'));
    const inputs = { rc_number: query.number, company_type: query.kind };
    return this.ask(query.lookup, inputs, signal, (body) => readCompany(body.list('data'), query));
  }

  requestVisit(query: AddressQuery, signal: AbortSignal): Promise<Answer<AddressReport>> {
    return this.ask('address', visitInputs(query), signal, (body) => {
      const visit = body.one('data');
      return readNewVisit(visit, visit?.text('job_id') ?? body.text('job_id'));
    });
  }

  readVisit(reference: string, signal: AbortSignal): Promise<Answer<AddressReport>> {
    return this.ask('address_status', { job_id: reference }, signal, (body) =>
      readVisitReport(body.one('data'), reference),
    );
  }

  private ask<Found>(
    name: PathName,
    inputs: Inputs,
    signal: AbortSignal,
    read: Reader<Found>,
  ): Promise<Answer<Found>> {
    const call: Call = { method: 'POST', path: this.path(name), inputs };
    return this.http.ask(call, signal, (reply) => premblyAnswer(reply, read));
  }

  private path(name: PathName): string {
    return this.settings.paths[name] ?? PREMBLY_PATHS[name];
  }
}
