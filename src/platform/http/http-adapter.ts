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

  /**
   * Express tries routes in turn. Call this once all are added, with a path that has no parameter.
   * The path then meets only the middleware that was added before any route.
   */
  tryFirst(path: string): void {
    const { stack } = this.getInstance<Express>().router;
    const firstRoute = stack.findIndex(({ route }) => route);
    const isWanted = ({ route }: (typeof stack)[number]): boolean => route?.path === path;
    if (!stack.some(isWanted)) throw new Error(`No route has the path ${path}.`);
    const routes = stack.splice(firstRoute);
    stack.push(...routes.filter(isWanted), ...routes.filter((layer) => !isWanted(layer)));
  }
}
