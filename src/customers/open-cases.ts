import { Injectable, type OnModuleInit } from '@nestjs/common';
import { type Investigations, Retention } from '../artifacts/retention/retention.js';
import { Database } from '../platform/database/database.js';
import type { Subject } from '../platform/database/generated/client.js';

const FIND_OPEN = `
  SELECT 1 FROM cases
  JOIN alerts ON (alerts.organization_id, alerts.case_id) = (cases.organization_id, cases.id)
  JOIN transactions AS payment ON (payment.organization_id, payment.id) = (alerts.organization_id, transaction_id)
  WHERE cases.organization_id = $1 AND cases.status NOT IN ('RESOLVED', 'FALSE_POSITIVE')
    AND (cases.customer_id = $2 OR payload->>'direction' IS DISTINCT FROM 'INBOUND'
      AND (payload->'sender'->>'bvn' = $3 OR payload->'sender'->>'nin' = $4))
  LIMIT 1`;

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

  async areOpenOn({ organizationId, externalRef, bvn, nin }: Subject): Promise<boolean> {
    const { rows } = await this.database.sql.query(FIND_OPEN, [
      organizationId,
      externalRef,
      bvn,
      nin,
    ]);
    return rows.length > 0;
  }
}
