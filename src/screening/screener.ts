import { Injectable } from '@nestjs/common';
import { OrganizationsService } from '../orgs/organizations.service.js';
import { readSequence } from '../orgs/tenant-sequence.js';
import { Database } from '../platform/database/database.js';
import type { Organization } from '../platform/database/generated/client.js';
import { DispositionsService } from './dispositions/dispositions.service.js';
import { findGaps, nameHits, walletHits } from './find-hits.js';
import { gravest, type Screening, type ScreeningRequest } from './hit.js';
import { LoadedLists } from './lists/loaded-lists.js';
import type { NamedLists } from './own/named-lists.js';
import { OwnLists } from './own/own-lists.js';

export interface ScreeningTenant {
  organization: Organization;
  /** Its ruleset version, which every change to its own list raises. */
  version: number;
}

/** Screens parties against the published lists and the organization's own. */
@Injectable()
export class Screener {
  constructor(
    private readonly database: Database,
    private readonly organizations: OrganizationsService,
    private readonly lists: LoadedLists,
    private readonly ownLists: OwnLists,
    private readonly dispositions: DispositionsService,
  ) {}

  async tenant(organizationId: string): Promise<ScreeningTenant> {
    const { rulesetVersion: version } = await readSequence(this.database.sql, organizationId);
    return { organization: await this.organizations.get(organizationId), version };
  }

  /** One result for each request. It may query, so call it outside any transaction. */
  async screen(tenant: ScreeningTenant, requests: ScreeningRequest[]): Promise<Screening[]> {
    const { organization } = tenant;
    const own = await this.ownLists.at(organization.id, tenant.version);
    const lists = await this.lists.current();
    const now = new Date();
    const found = requests.map(({ customerId, parties }) =>
      parties.flatMap((party) => [
        ...walletHits(lists, organization, party),
        ...nameHits(lists.findName(party), organization, customerId, party),
        ...own.hits(customerId, party, now),
      ]),
    );
    const stands = await this.dispositions.uncleared(organization.id, found.flat());
    return requests.map(({ parties }, index) => ({
      listVersion: lists.version,
      hits: gravest(found[index]?.filter(stands) ?? []),
      gaps: findGaps(lists, organization, {
        hasWallet: parties.some(({ wallet }) => wallet?.isMainnet),
      }),
    }));
  }

  /** The tenant's named lists, for custom rules. It may query, like `screen`. */
  async namedLists({ organization, version }: ScreeningTenant): Promise<NamedLists> {
    return (await this.ownLists.at(organization.id, version)).lists;
  }

  /** False once this instance has newer lists. */
  isCurrent({ listVersion }: Screening): boolean {
    return listVersion === this.lists.version;
  }

  async screenOne(tenant: ScreeningTenant, request: ScreeningRequest): Promise<Screening> {
    const [screening] = await this.screen(tenant, [request]);
    return screening as Screening;
  }
}
