import { type DynamicModule, Module, type Provider } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { AuditReader } from './audit/audit-reader.js';
import { Audit } from './audit/audit.js';
import { Settings } from './config/settings.js';
import { FieldCipher } from './crypto/field-cipher.js';
import { loadKeyring } from './crypto/load-keyring.js';
import { DatabaseAddress } from './database/database-address.js';
import { Database } from './database/database.js';
import { EgressClient } from './egress/egress-client.js';
import { HealthController } from './health/health.controller.js';
import { LiveStreams } from './http/live-streams.js';
import { NewConnections } from './http/new-connections.js';
import { RouteTable } from './http/route-table.js';
import { IdempotencyRepository } from './idempotency/idempotency.repository.js';
import { Log } from './logging/log.js';
import { Mailer } from './mail/mailer.js';
import { Metrics } from './metrics/metrics.js';
import { WorkGauges } from './metrics/work-gauges.js';
import { Outbox } from './outbox/outbox.js';
import { OutboxRelay } from './outbox/outbox.relay.js';
import { OutboxRepository } from './outbox/outbox.repository.js';
import { Dispatcher } from './queues/dispatcher.js';
import { Queues } from './queues/queues.js';
import { ClamdScanner } from './scanner/clamd-scanner.js';
import { Scanner } from './scanner/scanner.js';
import { StructuralScanner } from './scanner/structural-scanner.js';
import { Scheduler } from './scheduler/scheduler.js';
import { storageWiring } from './storage/storage-wiring.js';

const fieldCipher: Provider = {
  provide: FieldCipher,
  inject: [Database, Settings],
  useFactory: async (database: Database, settings: Settings) =>
    new FieldCipher(await loadKeyring(database, settings)),
};

const queues: Provider = {
  provide: Queues,
  inject: [Settings, DatabaseAddress, FieldCipher, Log],
  useFactory: (...args: Parameters<typeof Queues.create>) => Queues.create(...args),
};

const scanner: Provider = {
  provide: Scanner,
  inject: [Settings],
  useFactory: ({ clamdUrl }: Settings) =>
    clamdUrl ? new ClamdScanner(clamdUrl) : new StructuralScanner(),
};

/** What every domain stands on. It knows none of them. */
@Module({})
export class PlatformModule {
  static register(settings: Settings, address: DatabaseAddress): DynamicModule {
    const storage = storageWiring(settings);
    const shared: Provider[] = [
      { provide: Settings, useValue: settings },
      Log,
      Database,
      Metrics,
      fieldCipher,
      queues,
      Scheduler,
      Dispatcher,
      Outbox,
      Audit,
      AuditReader,
      Mailer,
      EgressClient,
      LiveStreams,
      NewConnections,
      ...storage.providers,
      scanner,
      IdempotencyRepository,
    ];
    const internal = [
      { provide: DatabaseAddress, useValue: address },
      OutboxRepository,
      OutboxRelay,
      RouteTable,
      WorkGauges,
    ];
    return {
      module: PlatformModule,
      global: true,
      imports: [DiscoveryModule],
      controllers: [HealthController, ...storage.controllers],
      providers: [...shared, ...internal],
      exports: shared,
    };
  }
}
