import type { Sql } from '../platform/database/sql.js';

/** How payments may name one customer. The BVN and NIN are blind indexes. */
export interface CustomerKeys {
  customerId: string | null;
  bvn: string | null;
  nin: string | null;
}

// The sender's BVN or NIN is the customer's only when the customer is the sender.
const FIND_OPEN = `
  SELECT 1 FROM cases
  JOIN alerts ON (alerts.organization_id, alerts.case_id) = (cases.organization_id, cases.id)
  JOIN transactions AS payment ON (payment.organization_id, payment.id) = (alerts.organization_id, transaction_id)
  WHERE cases.organization_id = $1 AND cases.status NOT IN ('RESOLVED', 'FALSE_POSITIVE')
    AND (cases.customer_id = $2 OR payload->>'direction' IS DISTINCT FROM 'INBOUND'
      AND (payload->'sender'->>'bvn' = $3 OR payload->'sender'->>'nin' = $4))
  LIMIT 1`;

export async function hasOpenCase(
  sql: Sql,
  organizationId: string,
  { customerId, bvn, nin }: CustomerKeys,
): Promise<boolean> {
  const { rows } = await sql.query(FIND_OPEN, [organizationId, customerId, bvn, nin]);
  return rows.length > 0;
}
