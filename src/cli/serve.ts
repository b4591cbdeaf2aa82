import { setFlagsFromString } from 'node:v8';
import type { AddressInfo } from 'node:net';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { RunDispatcher } from '../imports/runs/run-dispatcher.js';
import { NotificationDispatcher } from '../notifications/deliveries/notification-dispatcher.js';
import { Settings } from '../platform/config/settings.js';
import { drain } from '../platform/http/drain.js';
import { LiveStreams } from '../platform/http/live-streams.js';
import { Log } from '../platform/logging/log.js';
import { messageOf, OperatorError } from '../platform/operator-error.js';
import { OutboxRelay } from '../platform/outbox/outbox.relay.js';
import { Scheduler } from '../platform/scheduler/scheduler.js';
import { LoadedLists } from '../screening/lists/loaded-lists.js';
import { DeliveryDispatcher } from '../webhooks/delivery-dispatcher.js';
import { startUpMessage } from './start-up-message.js';
import { withApplication } from './with-application.js';

/** On a large machine V8 lets the heap reach four times what is in use before it collects. */
const HEAP_GROWTH = '--heap-growing-percent=60';

export function serve(): Promise<void> {
  return withApplication(async (app, database) => {
    setFlagsFromString(HEAP_GROWTH);
    const settings = app.get(Settings);
    const stopRequested = nextStopSignal();
    const lists = app.get(LoadedLists);
    await lists.report();
    await lists.current();
    await listen(app, settings);
    app.get(OutboxRelay).start();
    app.get(DeliveryDispatcher).start();
    app.get(NotificationDispatcher).start();
    app.get(RunDispatcher).start();
    app.get(Scheduler).start();
    console.log(startUpMessage(settings, database.address));

    const signal = await Promise.race([stopRequested, database.lost]);
    app.get(Log).info('Stopping', { signal });
    app.get(LiveStreams).endAll();
    await drain(app.getHttpServer());
    if (!signal) {
      throw new OperatorError(`The embedded database stopped. See its log in ${settings.dataDir}.`);
    }
  });
}

async function listen(app: NestExpressApplication, settings: Settings): Promise<void> {
  try {
    const server = await app.listen(settings.port, settings.host);
    settings.port = (server.address() as AddressInfo).port;
  } catch (error) {
    throw new OperatorError(`Cannot listen (${messageOf(error)}). Set another PORT or HOST.`);
  }
}

/** The handlers stay, because Ctrl-C under npm delivers the signal twice. */
function nextStopSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
}
