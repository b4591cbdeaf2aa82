import { Injectable, type OnModuleInit } from '@nestjs/common';
import { type Investigations, Retention } from '../artifacts/retention/retention.js';
import { hasOpenCase } from '../cases/has-open-case.js';
import { Database } from '../platform/database/database.js';
import type { Subject } from '../platform/database/generated/client.js';

/** An open case on a customer holds that customer's identity evidence. */
@Injectable()
export class OpenCases implements Investigations, OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly retention: Retention,
  ) {}

  onModuleInit(): void {
    this.retention.investigations = this;
  }

  areOpenOn({ organizationId, externalRef: customerId, bvn, nin }: Subject): Promise<boolean> {
    return hasOpenCase(this.database.sql, organizationId, { customerId, bvn, nin });
  }
}
