import { createServer, IncomingMessage, ServerResponse } from 'node:http';
import { ExpressAdapter } from '@nestjs/platform-express';
import type { Express } from 'express';

/**
 * Express swaps the prototype of every request and response, which makes V8 drop its optimized
 * access to them for the rest of their life. Here they are born with the prototypes that Express
 * would give them, so the swap changes nothing.
 */
export class HttpAdapter extends ExpressAdapter {
  override initHttpServer(): void {
    const app = this.getInstance<Express>();
    class Request extends IncomingMessage {}
    class Response extends ServerResponse<Request> {}
    app.request = Object.setPrototypeOf(Request.prototype, app.request) as Express['request'];
    app.response = Object.setPrototypeOf(Response.prototype, app.response) as Express['response'];
    const classes = { IncomingMessage: Request, ServerResponse: Response as typeof ServerResponse };
    this.setHttpServer(createServer(classes, app));
  }
}
