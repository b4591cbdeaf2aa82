import { randomUUID } from 'node:crypto';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import { Log } from '../../platform/logging/log.js';
import { Scheduler } from '../../platform/scheduler/scheduler.js';
import { ListSnapshot } from './list-snapshot.js';
import { entriesAt, latestVersion, reportHolder } from './list.repository.js';

const POLL_MS = 500;
const REPORT_MS = 5_000;

/** This instance's copy of the lists. A new version is built beside the old, then swapped in. */
@Injectable()
export class LoadedLists implements OnModuleInit, OnModuleDestroy {
  private readonly instanceId = randomUUID();
  private snapshot?: ListSnapshot;
  private building?: Promise<ListSnapshot>;
  private hasReported = false;

  constructor(
    private readonly database: Database,
    private readonly scheduler: Scheduler,
    private readonly log: Log,
  ) {}

  onModuleInit(): void {
    this.scheduler.everywhere(REPORT_MS, 'report the list version', () => this.report());
    this.scheduler.everywhere(POLL_MS, 'load changed lists', async () => {
      const before = this.snapshot;
      if ((await this.latest()) !== before) await this.report();
    });
  }

  get version(): number {
    return this.snapshot?.version ?? 0;
  }

  /** Waits only for the first version, so nothing is called clear against lists not yet read. */
  async current(): Promise<ListSnapshot> {
    return this.snapshot ?? this.latest();
  }

  /** Waits for the newest version. */
  async latest(): Promise<ListSnapshot> {
    const version = await latestVersion(this.database.sql);
    while (!this.snapshot || this.snapshot.version < version) {
      this.building ??= this.build(version).finally(() => (this.building = undefined));
      await this.building;
    }
    return this.snapshot;
  }

  /** Does the matching now, so that it overlaps with the commit that the payment waits for. */
  lookAhead(name: string): void {
    this.snapshot?.findName({ name });
  }

  /** Tells a load that it need not wait for this instance, or that it must. */
  async report(): Promise<void> {
    this.hasReported = true;
    await reportHolder(this.database.sql, this.instanceId, this.version);
  }

  async onModuleDestroy(): Promise<void> {
    if (!this.hasReported) return;
    await this.database.prisma.listHolder
      .deleteMany({ where: { instanceId: this.instanceId } })
      .catch((error: unknown) => this.log.debug('The list version was not withdrawn', { error }));
  }

  private async build(version: number): Promise<ListSnapshot> {
    const snapshot = new ListSnapshot(version);
    for await (const entry of entriesAt(this.database.sql, version)) snapshot.add(entry);
    this.snapshot = snapshot;
    if (version > 0) this.log.info('Screening with new lists', { version });
    return snapshot;
  }
}
