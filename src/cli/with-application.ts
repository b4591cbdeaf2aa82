import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { AppModule } from '../app.module.js';
import { loadSettings } from '../platform/config/load-settings.js';
import { type OpenDatabase, openDatabase } from '../platform/database/open-database.js';
import { configureHttp } from '../platform/http/configure-http.js';
import { HttpAdapter } from '../platform/http/http-adapter.js';
import { Log } from '../platform/logging/log.js';

const BUSIEST_PATH = '/api/v1/transactions';

/** Opens the database and the application for the length of `work`. It does not listen. */
export async function withApplication<T>(
  work: (app: NestExpressApplication, database: OpenDatabase) => Promise<T>,
): Promise<T> {
  const settings = loadSettings(process.env);
  const database = await openDatabase(settings);
  const adapter = new HttpAdapter();
  let app: NestExpressApplication | undefined;
  try {
    app = await NestFactory.create<NestExpressApplication>(
      AppModule.register(settings, database.address),
      adapter,
      {
        abortOnError: false,
        bodyParser: false,
        logger: false,
        // So `rules/catalog` comes before `rules/:id`, whatever the order of their modules.
        routeResolutionStrategy: 'specificity',
      },
    );
    app.useLogger(app.get(Log).forNest());
    configureHttp(app);
    await app.init();
    adapter.tryFirst(BUSIEST_PATH);
    return await work(app, database);
  } finally {
    await app?.close();
    await app?.get(Log).flush();
    await database.close();
  }
}
