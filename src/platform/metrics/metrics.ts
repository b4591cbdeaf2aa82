import { Injectable } from '@nestjs/common';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import { Log } from '../logging/log.js';

const DELIVERY_KINDS = ['callback', 'webhook', 'notification'] as const;
const DECISION_BUCKETS_SECONDS = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

export interface GaugeDefinition {
  name: string;
  help: string;
  label: string;
  /** Each value of the label, with its figure. */
  read(): Promise<(readonly [string, number])[]>;
}

/** What Prometheus reads. No label names a tenant or a customer. */
@Injectable()
export class Metrics {
  readonly registry = new Registry();

  readonly decisionSeconds = new Histogram({
    name: 'maigadi_decision_duration_seconds',
    help: 'From a parsed payment to its stored decision, or to its failure.',
    buckets: DECISION_BUCKETS_SECONDS,
    registers: [this.registry],
  });

  private readonly failedDeliveries = new Counter({
    name: 'maigadi_delivery_failures_total',
    help: 'Attempts at a delivery that failed in this process.',
    labelNames: ['kind'],
    registers: [this.registry],
  });

  constructor(private readonly log: Log) {
    // A series that first appears at 1 shows no increase.
    for (const kind of DELIVERY_KINDS) this.failedDeliveries.inc({ kind }, 0);
  }

  countFailedDelivery(kind: (typeof DELIVERY_KINDS)[number]): void {
    this.failedDeliveries.inc({ kind });
  }

  /** Read at each scrape. One that cannot be read is left out, and never shown as 0 or as it was. */
  addGauge(definition: GaugeDefinition): void {
    const { name, help, label } = definition;
    const gauge: Gauge = new Gauge({
      name,
      help,
      labelNames: [label],
      registers: [this.registry],
      collect: async () => {
        const figures = await definition.read().catch((error: unknown) => {
          this.log.warn('A metric could not be read', { metric: name, error });
          return [];
        });
        gauge.reset();
        for (const [labelValue, figure] of figures) gauge.set({ [label]: labelValue }, figure);
      },
    });
  }
}
