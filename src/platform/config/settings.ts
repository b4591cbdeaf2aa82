import path from 'node:path';
import {
  Count,
  Hosts,
  OneOf,
  Proxies,
  Secret,
  SocketUrl,
  Sources,
  Switch,
  Text,
  Url,
} from './setting-types.js';

export const EMBEDDED_KINDS = ['postgres', 'pglite'] as const;
export type EmbeddedKind = (typeof EMBEDDED_KINDS)[number];

/** Every setting, with its environment variable and default. */
export class Settings {
  /** The address to listen on. */
  @Text('HOST')
  readonly host: string = '127.0.0.1';

  /** 0 takes any free port, and is then replaced by it. */
  @Count('PORT', { min: 0, max: 65_535 })
  port: number = 3000;

  /** Where users reach the product: the only source of links. */
  @Url('PUBLIC_URL', ['http', 'https'])
  readonly publicUrlSetting?: string;

  /** Serves Prometheus metrics on a port of their own. When unset, they are not served. */
  @Count('METRICS_PORT', { min: 0, max: 65_535 })
  metricsPort?: number;

  /** Apart from `HOST`, so that opening the API to the world does not open the metrics. */
  @Text('METRICS_HOST')
  readonly metricsHost: string = '127.0.0.1';

  /** Holds the embedded database, unsent mail and the generated master key. */
  @Text('DATA_DIR')
  readonly dataDirSetting: string = '.data';

  /** An outside Postgres, in place of the embedded one. */
  @Url('DATABASE_URL', ['postgres', 'postgresql'])
  readonly databaseUrl?: string;

  /** The most connections that one process opens for its own queries. */
  @Count('DATABASE_POOL_SIZE', { min: 2, max: 500 })
  readonly databasePoolSize: number = 10;

  /** Which embedded database a new data folder gets. */
  @OneOf('EMBEDDED_DB', ['auto', ...EMBEDDED_KINDS])
  readonly embeddedDb: EmbeddedKind | 'auto' = 'auto';

  /** Puts the queues on Redis, in place of Postgres. */
  @Url('REDIS_URL', ['redis', 'rediss'])
  readonly redisUrl?: string;

  /** Protects every encrypted field. Generated into the data folder when unset. */
  @Secret('MASTER_KEY', { minLength: 32 })
  readonly masterKey?: string;

  /** What `maigadi keys rotate` changes the master key to. Nothing else reads it. */
  @Secret('NEW_MASTER_KEY', { minLength: 32 })
  readonly newMasterKey?: string;

  /** Where mail is sent. When unset, it is written to the data folder. */
  @Url('SMTP_URL', ['smtp', 'smtps'])
  readonly smtpUrl?: string;

  /** The sender of mail. When unset, `no-reply` at the host of `PUBLIC_URL`. */
  @Text('MAIL_FROM')
  readonly mailFrom?: string;

  /** Keeps files in this bucket, in place of the data folder. */
  @Text('S3_BUCKET')
  readonly s3Bucket?: string;

  /** An S3 server other than Amazon's. */
  @Url('S3_ENDPOINT', ['http', 'https'])
  readonly s3Endpoint?: string;

  /** The same server in upload URLs, where callers reach it by another name. */
  @Url('S3_PUBLIC_ENDPOINT', ['http', 'https'])
  readonly s3PublicEndpoint?: string;

  @Text('S3_REGION')
  readonly s3Region: string = 'us-east-1';

  @Text('S3_ACCESS_KEY_ID')
  readonly s3AccessKeyId?: string;

  @Text('S3_SECRET_ACCESS_KEY')
  readonly s3SecretAccessKey?: string;

  /** Names the bucket in the path and not the host. When unset, on if there is an endpoint. */
  @Switch('S3_FORCE_PATH_STYLE')
  readonly s3ForcePathStyle?: boolean;

  /** Scans uploads with this clamd. When unset, they get the structural checks only. */
  @SocketUrl('CLAMD_URL')
  readonly clamdUrl?: string;

  /** The base of an OpenAI-compatible API. When unset, no language model is used. */
  @Url('LLM_URL', ['http', 'https'])
  readonly llmUrl?: string;

  @Text('LLM_MODEL')
  readonly llmModel?: string;

  /** Sent as a bearer token. A local server may need none. */
  @Text('LLM_API_KEY')
  readonly llmApiKey?: string;

  /** How long the model may take over one answer. */
  @Count('LLM_TIMEOUT_SECONDS', { min: 1, max: 300 })
  readonly llmTimeoutSeconds: number = 30;

  /** Calls to the model that one instance makes for one organization in a minute. */
  @Count('LLM_RATE_LIMIT', { min: 1, max: 100_000 })
  readonly llmRateLimit: number = 30;

  /** Hosts that tenants' URLs may reach though they are private or plain HTTP. */
  @Hosts('EGRESS_ALLOW_HOSTS')
  readonly egressAllowHosts: string[] = [];

  /** How many proxies stand in front, or their addresses. Else `X-Forwarded-For` is ignored. */
  @Proxies('TRUST_PROXY')
  readonly trustProxy: number | string[] = 0;

  /** Off closes registration after the first organization. */
  @Switch('ALLOW_SIGNUP')
  readonly allowSignup: boolean = true;

  /** Registrations, reset requests and failed logins from one network in five minutes. */
  @Count('CREDENTIAL_RATE_LIMIT', { min: 1, max: 1_000_000 })
  readonly credentialRateLimit: number = 600;

  /** Payments a second that one instance takes from one organization. */
  @Count('INGESTION_RATE_LIMIT', { min: 1, max: 1_000_000 })
  readonly ingestionRateLimit: number = 20_000;

  /** How many past payments one instance keeps in memory, over all organizations. */
  @Count('HISTORY_CACHE_EVENTS', { min: 100, max: 100_000_000 })
  readonly historyCacheEvents: number = 2_000_000;

  /** The most payments and updates that a backtest replays before it saves and gives way. */
  @Count('BACKTEST_SLICE_EVENTS', { min: 1, max: 1_000_000 })
  readonly backtestSliceEvents: number = 20_000;

  /** The most rows that a CSV run stores in one commit. */
  @Count('IMPORT_BATCH_ROWS', { min: 1, max: 10_000 })
  readonly importBatchRows: number = 2_000;

  /** The lists that are downloaded, each an official one's key or `key=URL`. Unset, all official ones. */
  @Sources('LIST_SOURCES')
  readonly listSources?: { key: string; url?: string }[];

  /** How often a running server downloads them. 0 is never. */
  @Count('LIST_UPDATE_HOURS', { min: 0, max: 8_760 })
  readonly listUpdateHours: number = 0;

  /** A list not known to be current for this long is reported as stale. */
  @Count('LIST_STALE_DAYS', { min: 1, max: 3_650 })
  readonly listStaleDays: number = 7;

  /** How long an upload URL works. */
  @Count('UPLOAD_TARGET_SECONDS', { min: 1, max: 86_400 })
  readonly uploadTargetSeconds: number = 900;

  /** How long the checks of a verification may take. One that is slower is reported as unavailable. */
  @Count('VERIFICATION_DEADLINE_SECONDS', { min: 1, max: 300 })
  readonly verificationDeadlineSeconds: number = 30;

  @OneOf('LOG_LEVEL', ['debug', 'info', 'warn', 'error', 'silent'])
  readonly logLevel: string = 'info';

  get dataDir(): string {
    return path.resolve(this.dataDirSetting);
  }

  get mailDir(): string {
    return path.join(this.dataDir, 'mail');
  }

  get filesDir(): string {
    return path.join(this.dataDir, 'files');
  }

  /** Has no trailing slash. */
  get publicUrl(): string {
    return this.publicUrlSetting?.replace(/\/+$/, '') ?? localUrl(this.host, this.port);
  }
}

export function localUrl(host: string, port: number): string {
  if (host === '0.0.0.0' || host === '::') return `http://localhost:${port}`;
  return host.includes(':') ? `http://[${host}]:${port}` : `http://${host}:${port}`;
}
