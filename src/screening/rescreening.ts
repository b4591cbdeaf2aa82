import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { OrganizationsService } from '../orgs/organizations.service.js';
import { readSequence } from '../orgs/tenant-sequence.js';
import { Database } from '../platform/database/database.js';
import type { Organization, RescreenMark } from '../platform/database/generated/client.js';
import { Scheduler } from '../platform/scheduler/scheduler.js';
import { MINUTE_MS, SECOND_MS } from '../platform/time/durations.js';
import { DispositionsService } from './dispositions/dispositions.service.js';
import { nameHits } from './find-hits.js';
import { gravest, type Hit, type ScreeningRequest } from './hit.js';
import type { ListSnapshot } from './lists/list-snapshot.js';
import { heldVersions } from './lists/list.repository.js';
import { LoadedLists } from './lists/loaded-lists.js';
import type { OwnList } from './own/own-list.js';
import { OwnLists } from './own/own-lists.js';

const LEASE_MS = MINUTE_MS;

/** Gives each request's hits on the entries that are new or changed. Keep a call to about 100. */
export type ScreenAgainstChanges = (requests: ScreeningRequest[]) => Promise<Hit[][]>;

/** Customers that a higher module knows. After a crash it is asked again, so it must be idempotent. */
export interface Population {
  rescreen(organization: Organization, screen: ScreenAgainstChanges): Promise<void>;
}

interface Changes {
  organization: Organization;
  mark: RescreenMark;
  lists: ListSnapshot;
  own: OwnList;
}

const FIND_BEHIND = `
  SELECT id FROM organizations LEFT JOIN rescreen_marks AS mark ON mark.organization_id = id
  WHERE coalesce(leased_until <= now(), true) AND (
    sanctions_screening AND coalesce(sanctions_version, 0) < $1
    OR pep_screening AND coalesce(pep_version, 0) < $1 OR EXISTS (
    SELECT FROM own_entries WHERE own_entries.organization_id = organizations.id
      AND revision > coalesce(own_revision, 0) AND removed_at IS NULL AND action IS NOT NULL))`;

/** When a list changes, screens every organization's known customers against the changes. */
@Injectable()
export class Rescreening implements OnModuleInit {
  readonly populations: Population[] = [];

  constructor(
    private readonly database: Database,
    private readonly organizations: OrganizationsService,
    private readonly lists: LoadedLists,
    private readonly ownLists: OwnLists,
    private readonly dispositions: DispositionsService,
    private readonly scheduler: Scheduler,
  ) {}

  onModuleInit(): void {
    this.scheduler.forEach(SECOND_MS, 'screen customers against list changes', {
      find: () => this.findBehind(),
      handle: ({ id, lists }, signal) => this.catchUp(id, lists, signal),
    });
  }

  /** Waits until every instance has the version: one that lacks it may still meet new customers. */
  private async findBehind(): Promise<{ id: string; lists: ListSnapshot }[]> {
    const { sql } = this.database;
    const lists = await this.lists.current();
    const { rows } = await sql.query<{ id: string }>(FIND_BEHIND, [lists.version]);
    if (rows.length === 0) return [];
    const isEverywhere = (await heldVersions(sql)).every((held) => held >= lists.version);
    return isEverywhere ? rows.map(({ id }) => ({ id, lists })) : [];
  }

  private async catchUp(
    organizationId: string,
    lists: ListSnapshot,
    signal: AbortSignal,
  ): Promise<void> {
    const mark = await this.claim(organizationId);
    if (!mark) return;
    const { rulesetVersion } = await readSequence(this.database.sql, organizationId);
    const own = await this.ownLists.at(organizationId, rulesetVersion);
    const organization = await this.organizations.get(organizationId);
    for (const population of this.populations) {
      await population.rescreen(organization, (requests) => {
        signal.throwIfAborted();
        return this.screen({ organization, mark, lists, own }, requests);
      });
    }
    const reached = (isOn: boolean, before: number): number =>
      isOn ? Math.max(before, lists.version) : before;
    await this.database.prisma.rescreenMark.update({
      where: { organizationId },
      data: {
        sanctionsVersion: reached(organization.sanctionsScreening, mark.sanctionsVersion),
        pepVersion: reached(organization.pepScreening, mark.pepVersion),
        ownRevision: rulesetVersion,
        leasedUntil: new Date(0),
      },
    });
  }

  private async claim(organizationId: string): Promise<RescreenMark | undefined> {
    const { rescreenMark } = this.database.prisma;
    await rescreenMark.createMany({
      data: { organizationId, leasedUntil: new Date(0) },
      skipDuplicates: true,
    });
    const [mark] = await rescreenMark.updateManyAndReturn({
      where: { organizationId, leasedUntil: { lte: new Date() } },
      data: { leasedUntil: new Date(Date.now() + LEASE_MS) },
    });
    return mark;
  }

  private async screen(changes: Changes, requests: ScreeningRequest[]): Promise<Hit[][]> {
    await this.renew(changes.mark);
    const found: Hit[][] = [];
    for (const request of requests) {
      found.push(hitsOnChanges(changes, request));
      // Payments share this thread, and go first.
      await nextTurn();
    }
    const stands = await this.dispositions.uncleared(changes.organization.id, found.flat());
    return found.map((hits) => gravest(hits.filter(stands)));
  }

  private async renew(mark: RescreenMark): Promise<void> {
    if (mark.leasedUntil.getTime() - Date.now() > LEASE_MS / 2) return;
    const { organizationId } = mark;
    mark.leasedUntil = new Date(Date.now() + LEASE_MS);
    await this.database.prisma.rescreenMark.update({
      where: { organizationId },
      data: { leasedUntil: mark.leasedUntil },
    });
  }
}

function hitsOnChanges(
  { organization, mark, lists, own }: Changes,
  request: ScreeningRequest,
): Hit[] {
  const { customerId, parties } = request;
  const seen = { sanctions: mark.sanctionsVersion, pep: mark.pepVersion };
  return parties.flatMap((party) => {
    const found =
      lists.version > Math.min(seen.sanctions, seen.pep) ? lists.findNameOnce(party) : [];
    const changed = found.filter((one) => one.party.addedIn > seen[one.party.kind]);
    return [
      ...nameHits(changed, organization, customerId, party),
      ...own.hits(customerId, party, new Date(), mark.ownRevision),
    ];
  });
}
