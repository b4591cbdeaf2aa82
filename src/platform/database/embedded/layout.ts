import fs from 'node:fs';
import path from 'node:path';
import { EMBEDDED_KINDS, type EmbeddedKind } from '../../config/settings.js';

export const KEEPER_SOCKET_NAME = 'keeper.sock';

/** What the keeper tells each process that connects to it, as one line of JSON. */
export type Greeting = { kind: EmbeddedKind; url: string } | { error: string };

export interface RunningEngine {
  /** Settles when the engine has stopped, asked to or not. */
  stopped: Promise<unknown>;
  stop(): Promise<void>;
}

/** The embedded database's files inside a data folder. */
export class Layout {
  constructor(readonly dataDir: string) {}

  get logFile(): string {
    return path.join(this.dataDir, 'database.log');
  }

  /** While it answers, a keeper has this folder. In a copy of the folder it does not answer. */
  get keeperSocket(): string {
    return path.join(this.dataDir, KEEPER_SOCKET_NAME);
  }

  filesOf(kind: EmbeddedKind): string {
    return path.join(this.dataDir, kind);
  }

  /** The kind that this folder was made with. */
  existingKind(): EmbeddedKind | undefined {
    return EMBEDDED_KINDS.find((kind) => fs.existsSync(this.filesOf(kind)));
  }

  /** Makes the files under another name first, so that a kill leaves no half-made database. */
  async createOnce(kind: EmbeddedKind, create: (folder: string) => Promise<void>): Promise<void> {
    const folder = this.filesOf(kind);
    if (fs.existsSync(folder)) return;
    const draft = `${folder}.new`;
    fs.rmSync(draft, { recursive: true, force: true });
    fs.mkdirSync(draft, { mode: 0o700 });
    await create(draft);
    fs.renameSync(draft, folder);
  }
}

export function databaseUrl(socketDir: string): string {
  return `postgres://postgres@localhost/postgres?host=${encodeURIComponent(socketDir)}`;
}
