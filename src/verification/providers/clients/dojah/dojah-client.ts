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
import { dojahAnswer } from './dojah-answer.js';
import { companyInputs, DOJAH_PATHS, personInputs, visitInputs } from './dojah-requests.js';

export const DOJAH: ClientDefinition = {
  title: 'Dojah',
  defaultBaseUrl: 'https://api.dojah.io',
  needsAppId: true,
  lookups: LOOKUPS.filter((lookup) => lookup !== 'shareholders'),
  defaultPaths: DOJAH_PATHS,
  create: (settings, egress) => new DojahClient(settings, egress),
};

class DojahClient implements IdentityProvider {
  private readonly http: ProviderHttp;

  constructor(
    private readonly settings: ClientSettings,
    egress: Egress,
  ) {
    const credentials = { AppId: settings.appId ?? '', Authorization: settings.secretKey };
    this.http = new ProviderHttp(egress, settings.baseUrl, credentials);
  }

  person(query: PersonQuery, signal: AbortSignal): Promise<Answer<PersonRecord>> {
    return this.ask(query.lookup, personInputs(query), signal, (body) =>
      readPerson(body.one('entity')),
    );
  }

  taxpayer(tin: string, signal: AbortSignal): Promise<Answer<TaxpayerRecord>> {
    return this.ask('tin', { tin }, signal, (body) => readTaxpayer(body.one('entity')));
  }

  company(query: CompanyQuery, signal: AbortSignal): Promise<Answer<CompanyRecord>> {
    if (query.lookup === 'shareholders') return Promise.resolve(unavailable('unsupported'));
    return this.ask(query.lookup, companyInputs(query), signal, (body) =>
      readCompany(body.list('entity'), query),
    );
  }

  requestVisit(query: AddressQuery, signal: AbortSignal): Promise<Answer<AddressReport>> {
    return this.ask('address', visitInputs(query), signal, (body) => {
      const visit = body.one('entity');
      return readNewVisit(visit, visit?.text('reference_id'));
    });
  }

  readVisit(reference: string, signal: AbortSignal): Promise<Answer<AddressReport>> {
    return this.ask('address_status', { reference_id: reference }, signal, (body) =>
      readVisitReport(body.one('entity'), reference),
    );
  }

  private ask<Found>(
    name: keyof typeof DOJAH_PATHS,
    inputs: Inputs,
    signal: AbortSignal,
    read: Reader<Found>,
  ): Promise<Answer<Found>> {
    const path = this.settings.paths[name] ?? DOJAH_PATHS[name];
    const call: Call = { method: name === 'address' ? 'POST' : 'GET', path, inputs };
    return this.http.ask(call, signal, (reply) => dojahAnswer(reply, read));
  }
}
