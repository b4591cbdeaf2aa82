import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { RunDispatcher } from '../imports/runs/run-dispatcher.js';
import { NotificationDispatcher } from '../notifications/deliveries/notification-dispatcher.js';
import { Settings } from '../platform/config/settings.js';
import { drain } from '../platform/http/drain.js';
import { LiveStreams } from '../platform/http/live-streams.js';
import { Log } from '../platform/logging/log.js';
import { createMetricsServer } from '../platform/metrics/metrics-server.js';
import { Metrics } from '../platform/metrics/metrics.js';
import { messageOf, OperatorError } from '../platform/operator-error.js';
import { OutboxRelay } from '../platform/outbox/outbox.relay.js';
import { Scheduler } from '../platform/scheduler/scheduler.js';
import { LoadedLists } from '../screening/lists/loaded-lists.js';
import { DeliveryDispatcher } from '../webhooks/delivery-dispatcher.js';
import { type Duties, startUpMessage } from './start-up-message.js';
import { tuneRuntime } from './tune-runtime.js';
import { withApplication } from './with-application.js';

export function serve(duties: Duties): Promise<void> {
  tuneRuntime();
  return withApplication(async (app, database) => {
    const settings = app.get(Settings);
    const stopRequested = nextStopSignal();
    const lists = app.get(LoadedLists);
    await lists.report();
    await lists.current();
    await serveMetrics(app, settings);
    if (duties.hasApi) await serveApi(app, settings);
    if (duties.hasWorkers) startWorkers(app);
    app.get(Scheduler).start(duties);
    console.log(startUpMessage(settings, database.address, duties));

    const signal = await Promise.race([stopRequested, database.lost]);
    app.get(Log).info('Stopping', { signal });
    app.get(LiveStreams).endAll();
    if (duties.hasApi) await drain(app.getHttpServer());
    if (!signal) {
      throw new OperatorError(`The embedded database stopped. See its log in ${settings.dataDir}.`);
    }
  });
}

async function serveApi(app: NestExpressApplication, settings: Settings): Promise<void> {
  try {
    settings.port = portOf(await app.listen(settings.port, settings.host));
  } catch (error) {
    throw new OperatorError(`Cannot listen (${messageOf(error)}). Set another PORT or HOST.`);
  }
}

/** It answers for as long as the process lives, so that a slow stop can be watched. */
async function serveMetrics(app: NestExpressApplication, settings: Settings): Promise<void> {
  if (settings.metricsPort === undefined) return;
  const server = createMetricsServer(app.get(Metrics));
  try {
    await once(server.listen(settings.metricsPort, settings.metricsHost), 'listening');
    settings.metricsPort = portOf(server);
  } catch (error) {
    throw new OperatorError(
      `Cannot serve metrics (${messageOf(error)}). Set another METRICS_PORT or METRICS_HOST.`,
    );
  }
}

function portOf(server: Server): number {
  return (server.address() as AddressInfo).port;
}

function startWorkers(app: NestExpressApplication): void {
  app.get(OutboxRelay).start();
  app.get(DeliveryDispatcher).start();
  app.get(NotificationDispatcher).start();
  app.get(RunDispatcher).start();
}

/** The handlers stay, because Ctrl-C under npm delivers the signal twice. */
function nextStopSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
}
