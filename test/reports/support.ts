import { expect } from '@jest/globals';
import { eventually } from '../support/eventually.js';

export function overview(client, query = {}) {
  return client.read(`/reports/overview?${new URLSearchParams(query)}`);
}

export function rolledUp(product, { organizationId }) {
  const behind = `
    SELECT 1 FROM tenant_sequences LEFT JOIN report_cursors USING (organization_id)
    WHERE organization_id = $1 AND last_sequence > coalesce(counted_through, 0)
    UNION ALL SELECT 1 FROM report_corrections WHERE organization_id = $1`;
  return eventually(async () => expect(await product.sql(behind, [organizationId])).toEqual([]));
}

/** How many rows a list has under a query. */
export async function listed(client, path, query) {
  const { body, headers } = await client.get(`${path}?${new URLSearchParams(query)}`).expect(200);
  return body.total ?? Number(headers['x-total-count']);
}
