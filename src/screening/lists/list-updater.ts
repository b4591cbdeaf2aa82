import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import path from 'node:path';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Settings } from '../../platform/config/settings.js';
import { Database } from '../../platform/database/database.js';
import type { ListLoad } from '../../platform/database/generated/client.js';
import { OperatorError } from '../../platform/operator-error.js';
import { Scheduler } from '../../platform/scheduler/scheduler.js';
import { HOUR_MS, MINUTE_MS } from '../../platform/time/durations.js';
import { download } from './download.js';
import { ListLoader, type LoadOptions } from './list-loader.js';
import { OFFICIAL_KEYS, officialUrl } from './official-lists.js';
import { ListRefused, type ListSource } from './readers/list-source.js';
import { recogniseLists } from './readers/recognise-lists.js';

export interface Download {
  key: string;
  url: string;
}

/** Downloads lists and loads them: when asked, and on a schedule if the operator has set one. */
@Injectable()
export class ListUpdater implements OnModuleInit {
  readonly downloads: Download[];

  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly loader: ListLoader,
    private readonly scheduler: Scheduler,
  ) {
    const wanted = settings.listSources ?? OFFICIAL_KEYS.map((key) => ({ key }));
    this.downloads = wanted.map(toDownload);
  }

  onModuleInit(): void {
    if (this.settings.listUpdateHours === 0) return;
    this.scheduler.forEach(MINUTE_MS, 'update lists', {
      find: () => Promise.resolve(this.downloads),
      handle: (one, signal) => this.updateIfDue(one, signal),
    });
  }

  async update({ key, url }: Download, options: Omit<LoadOptions, 'origin'>): Promise<ListLoad> {
    // The rest of a URL may hold a licence key.
    const origin = new URL(url).host;
    await mkdir(this.settings.dataDir, { recursive: true });
    const folder = await mkdtemp(path.join(this.settings.dataDir, 'download-'));
    try {
      const file = path.join(folder, key);
      const freshAt = new Date();
      await download(url, file, options.signal);
      return await this.loader.load(await recognise(file, key), { ...options, origin, freshAt });
    } catch (error) {
      if (!(error instanceof ListRefused)) throw error;
      return await this.loader.refuse(key, origin, error.message);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  /** The claim lasts an hour, so a download that fails or is interrupted is tried again then. */
  private async updateIfDue(one: Download, signal: AbortSignal): Promise<void> {
    const { listDownload } = this.database.prisma;
    const listKey = one.key;
    const now = new Date();
    await listDownload.createMany({ data: { listKey, nextAt: now }, skipDuplicates: true });
    const claimed = await listDownload.updateMany({
      where: { listKey, nextAt: { lte: now } },
      data: { nextAt: new Date(now.getTime() + HOUR_MS) },
    });
    if (claimed.count === 0) return;
    const { status } = await this.update(one, { signal });
    if (status === 'REFUSED') return;
    const nextAt = new Date(now.getTime() + this.settings.listUpdateHours * HOUR_MS);
    await listDownload.update({ where: { listKey }, data: { nextAt } });
  }
}

function toDownload({ key, url = officialUrl(key) }: { key: string; url?: string }): Download {
  if (url) return { key, url };
  throw new OperatorError(
    `LIST_SOURCES names ${key}, which is none of ${OFFICIAL_KEYS.join(', ')}. Give it as ${key}=URL.`,
  );
}

async function recognise(file: string, key: string): Promise<ListSource> {
  const [source] = await recogniseLists([file], OFFICIAL_KEYS.includes(key) ? {} : { key });
  if (source?.key === key) return source;
  throw new ListRefused(`The download is not the ${key} list.`);
}
