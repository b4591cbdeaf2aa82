import { Injectable } from '@nestjs/common';
import { lockSequence } from '../orgs/tenant-sequence.js';
import { Database } from '../platform/database/database.js';
import type { KnownCustomer, Transaction } from '../platform/database/generated/client.js';
import type { PaymentBody } from '../rules/engine/payment-body.js';
import type { ScreeningRequest } from '../screening/hit.js';

const PAYMENTS_PER_STEP = 5_000;
const CUSTOMERS_PER_PAGE = 100;

const GATHER = `
  INSERT INTO known_customers (organization_id, key, sequence, customer_id, is_inbound, party)
  SELECT DISTINCT ON (key) $1::uuid, key, sequence, customer_id, is_inbound, party
  FROM transactions,
    LATERAL (SELECT coalesce(payload->>'direction' = 'INBOUND', false) AS is_inbound) AS direction,
    LATERAL (SELECT (payload->(CASE WHEN is_inbound THEN 'receiver' ELSE 'sender' END))::jsonb AS party) AS own,
    LATERAL (SELECT encode(sha256(convert_to(jsonb_build_array(
      customer_id, is_inbound, party->'name', party->'accountNumber', party->'bankCode', party->'bvn'
    )::text, 'UTF8')), 'base64') AS key) AS digest
  WHERE organization_id = $1::uuid AND sequence > $2 AND sequence <= $3
  ORDER BY key, sequence DESC
  ON CONFLICT (organization_id, key) DO UPDATE
  SET sequence = greatest(known_customers.sequence, excluded.sequence)`;

export interface CustomerToScreen extends ScreeningRequest {
  /** Of the latest payment under this name and account. */
  sequence: bigint;
}

/** The customers that an organization's payments have named. */
@Injectable()
export class KnownCustomers {
  constructor(private readonly database: Database) {}

  async *pages(organizationId: string): AsyncIterable<CustomerToScreen[]> {
    await this.gatherNew(organizationId);
    let after: string | undefined = '';
    while (after !== undefined) {
      const page: KnownCustomer[] = await this.database.prisma.knownCustomer.findMany({
        where: { organizationId, key: { gt: after } },
        orderBy: { key: 'asc' },
        take: CUSTOMERS_PER_PAGE,
      });
      if (page.length > 0) yield page.map(toCustomer);
      after = page.at(-1)?.key;
    }
  }

  latestPayment(organizationId: string, { sequence }: CustomerToScreen): Promise<Transaction> {
    const where = { organizationId_sequence: { organizationId, sequence } };
    return this.database.prisma.transaction.findUniqueOrThrow({ where });
  }

  /** The latest payment that was gathered always leaves a row, so it marks where to go on. */
  private async gatherNew(organizationId: string): Promise<void> {
    const { prisma, sql } = this.database;
    // The lock waits out a batch that was screened against the old lists.
    const { lastSequence } = await lockSequence(sql, organizationId);
    const known = await prisma.knownCustomer.aggregate({
      where: { organizationId },
      _max: { sequence: true },
    });
    for (
      let from = Number(known._max.sequence ?? 0);
      from < lastSequence;
      from += PAYMENTS_PER_STEP
    ) {
      await sql.query(GATHER, [organizationId, from, from + PAYMENTS_PER_STEP]);
    }
  }
}

function toCustomer({ customerId, sequence, isInbound, party }: KnownCustomer): CustomerToScreen {
  const { name, accountNumber, bankCode, bvn } = party as unknown as PaymentBody['sender'];
  const side = isInbound ? 'RECEIVER' : 'SENDER';
  return { customerId, sequence, parties: [{ side, name, accountNumber, bankCode, bvn }] };
}
