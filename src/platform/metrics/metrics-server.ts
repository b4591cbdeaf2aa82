import { createServer, type Server } from 'node:http';
import express from 'express';
import { collectDefaultMetrics } from 'prom-client';
import type { Metrics } from './metrics.js';

/** A server apart from the API's, so that no proxy in front of the API can reach it. */
export function createMetricsServer({ registry }: Metrics): Server {
  collectDefaultMetrics({ register: registry });
  const app = express().disable('x-powered-by');
  app.get('/metrics', async (_request, response) => {
    response.type(registry.contentType).send(await registry.metrics());
  });
  // A worker process has no other port to be probed on.
  app.get('/health/live', (_request, response) => {
    response.json({ status: 'ok' });
  });
  return createServer(app);
}
