import { localUrl, type Settings } from '../platform/config/settings.js';
import { masterKeyFile } from '../platform/crypto/master-key.js';
import type { DatabaseAddress } from '../platform/database/database-address.js';
import { PRODUCT_VERSION } from '../platform/product.js';

/** What one process does. */
export interface Duties {
  hasApi: boolean;
  hasWorkers: boolean;
}

type Row = [label: string, value: string];

export function startUpMessage(
  settings: Settings,
  address: DatabaseAddress,
  { hasApi, hasWorkers }: Duties,
): string {
  const { host, port, publicUrl, smtpUrl, masterKey } = settings;
  const doing = hasApi ? `listening on ${localUrl(host, port)}` : `working for ${publicUrl}`;
  const rows: Row[] = [
    ...(hasApi ? addresses(settings) : []),
    ['Metrics', describeMetrics(settings)],
    ['Database', describeDatabase(settings, address)],
    ['Queues', hasWorkers ? describeQueues(settings) : 'left to `maigadi work`'],
    ['Mail', smtpUrl ? `SMTP at ${withoutSecrets(smtpUrl)}` : `files in ${settings.mailDir}`],
    ['Files', describeFiles(settings)],
    ['Scanner', describeScanner(settings)],
    ['Model', describeModel(settings)],
    ['Master key', masterKey ? 'from MASTER_KEY' : `${masterKeyFile(settings)} (back it up)`],
  ];
  return [
    `Maigadi ${PRODUCT_VERSION} is ${doing}`,
    ...rows.map(([label, value]) => `  ${label.padEnd(12)}${value}`),
  ].join('\n');
}

function addresses({ publicUrl }: Settings): Row[] {
  return [
    ['Console', `${publicUrl}/`],
    ['API', `${publicUrl}/api/v1`],
    ['Explorer', `${publicUrl}/docs`],
    ['Health', `${publicUrl}/health/ready`],
  ];
}

function describeMetrics({ metricsHost, metricsPort }: Settings): string {
  if (metricsPort === undefined) return 'off: set METRICS_PORT to serve them';
  return `${localUrl(metricsHost, metricsPort)}/metrics`;
}

function describeQueues({ redisUrl }: Settings): string {
  return `BullMQ on ${redisUrl ? `Redis at ${withoutSecrets(redisUrl)}` : 'Postgres'}`;
}

function describeDatabase({ dataDir }: Settings, { kind, url }: DatabaseAddress): string {
  if (kind === 'external') return `Postgres at ${withoutSecrets(url)}`;
  if (kind === 'postgres') return `Postgres, started privately in ${dataDir}`;
  return `PGlite in ${dataDir}, for trying the product only: a power cut can lose data`;
}

function describeFiles({ s3Bucket, s3Endpoint, s3Region, filesDir }: Settings): string {
  if (!s3Bucket) return `encrypted in ${filesDir}`;
  const place = s3Endpoint ? `at ${new URL(s3Endpoint).host}` : `in ${s3Region}`;
  return `encrypted in the S3 bucket ${s3Bucket} ${place}`;
}

function describeScanner({ clamdUrl }: Settings): string {
  if (clamdUrl) return `clamd at ${withoutSecrets(clamdUrl)}`;
  return 'structural checks only: set CLAMD_URL to scan for known malware';
}

function describeModel({ llmUrl, llmModel }: Settings): string {
  if (llmUrl) return `${llmModel} at ${withoutSecrets(llmUrl)}`;
  return 'none: rules are read by a grammar, and narratives are composed from the facts';
}

/** The host and path, without the credentials before them or the options after. */
function withoutSecrets(url: string): string {
  const { host, pathname } = new URL(url.replace('@/', '@localhost/'));
  return host + pathname;
}
