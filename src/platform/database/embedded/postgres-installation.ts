import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const OLDEST_MAJOR_VERSION = 14;
const DEBIAN_ROOT = '/usr/lib/postgresql';
const NOBODY = 65_534;

export interface Account {
  uid: number;
  gid: number;
}

export interface PostgresInstallation {
  binDir: string;
  /** Postgres refuses to run as root, so root runs it as this account. */
  runAs?: Account;
}

/** An installed Postgres that can open `dataFolder`, or make it if it does not exist. */
export function findPostgres(dataFolder: string): PostgresInstallation | undefined {
  const runAs = process.getuid?.() === 0 ? unprivilegedAccount() : undefined;
  const needed = versionOfData(dataFolder);
  const binDir = candidateFolders().find((folder) => {
    const version = majorVersion(folder, runAs);
    return needed === undefined ? version >= OLDEST_MAJOR_VERSION : version === needed;
  });
  if (binDir === undefined && needed !== undefined) {
    throw new Error(`The data was made by Postgres ${needed}, which is no longer installed.`);
  }
  return binDir === undefined ? undefined : { binDir, runAs };
}

function versionOfData(dataFolder: string): number | undefined {
  const file = path.join(dataFolder, 'PG_VERSION');
  return fs.existsSync(file) ? Number(fs.readFileSync(file, 'utf8')) : undefined;
}

function candidateFolders(): string[] {
  const versions = fs.existsSync(DEBIAN_ROOT) ? fs.readdirSync(DEBIAN_ROOT) : [];
  const newestFirst = versions.sort((a, b) => Number(b) - Number(a));
  return [
    ...(process.env.PATH ?? '').split(path.delimiter),
    ...newestFirst.map((version) => path.join(DEBIAN_ROOT, version, 'bin')),
  ].filter((folder) => fs.existsSync(path.join(folder, 'initdb')));
}

/** NaN when the server cannot be run by the account that would run it. */
function majorVersion(binDir: string, runAs: Account | undefined): number {
  const options = { ...runAs, cwd: '/', encoding: 'utf8' } as const;
  const result = spawnSync(path.join(binDir, 'postgres'), ['--version'], options);
  return result.status === 0 ? Number(/\) (\d+)/.exec(result.stdout)?.[1]) : NaN;
}

function unprivilegedAccount(): Account {
  const idOf = (flag: string): number =>
    Number(spawnSync('id', [flag, 'postgres'], { encoding: 'utf8' }).stdout) || NOBODY;
  return { uid: idOf('-u'), gid: idOf('-g') };
}
