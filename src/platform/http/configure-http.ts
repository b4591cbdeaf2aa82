import type { IncomingMessage, ServerResponse } from 'node:http';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { RequestHandler } from 'express';
import helmet from 'helmet';
import { Settings } from '../config/settings.js';
import { serveConsole } from '../console/serve-console.js';
import { styleNonceOf } from '../console/style-nonce.js';
import { Log } from '../logging/log.js';
import { InputPipe } from './input/input.pipe.js';
import { jsonBody } from './json-body.js';
import { NewConnections } from './new-connections.js';
import { serveOpenApi } from './openapi.js';
import { ProblemFilter } from './problem.filter.js';
import { requestLog } from './request-log.js';
import { xmlBody } from './xml-body.js';

const API_PATH = /^\/(api\/)?v1\//i;
const EXPLORER_PATH = /^\/docs(\/|$)/i;
// Longer than the idle timeout of common load balancers, so that they are the side that closes.
const KEEP_ALIVE_MS = 65_000;

export function configureHttp(app: NestExpressApplication): void {
  const settings = app.get(Settings);
  const log = app.get(Log);
  app
    .disable('x-powered-by')
    .disable('etag')
    .set('trust proxy', settings.trustProxy || false);
  app.getHttpServer().keepAliveTimeout = KEEP_ALIVE_MS;
  app.get(NewConnections).watch(app.getHttpServer());
  app.use(requestLog(log), securityHeaders(settings), serveConsole(), jsonBody(), xmlBody());
  app.useGlobalPipes(new InputPipe()).useGlobalFilters(new ProblemFilter(log));
  serveOpenApi(app);
}

function securityHeaders(settings: Settings): RequestHandler {
  const forExplorer = pageHeaders(settings, () => "'unsafe-inline'");
  const forConsole = pageHeaders(settings, (_, response) => `'nonce-${styleNonceOf(response)}'`);
  return (request, response, next) => {
    if (!API_PATH.test(request.url)) {
      const forPage = EXPLORER_PATH.test(request.path) ? forExplorer : forConsole;
      forPage(request, response, next);
      return;
    }
    response.setHeader('Cache-Control', 'no-store');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    next();
  };
}

function pageHeaders(
  settings: Settings,
  inlineStyles: (request: IncomingMessage, response: ServerResponse) => string,
): RequestHandler {
  const isHttps = settings.publicUrl.startsWith('https:');
  return helmet({
    strictTransportSecurity: isHttps && { includeSubDomains: false },
    xFrameOptions: { action: 'deny' },
    contentSecurityPolicy: {
      directives: {
        baseUri: ["'none'"],
        fontSrc: ["'self'"],
        frameAncestors: ["'none'"],
        styleSrc: ["'self'", inlineStyles],
        upgradeInsecureRequests: isHttps ? [] : null,
      },
    },
  });
}
