/** A lane holds the deliveries for one URL. Each has a limit of its own, so none delays another. */
interface Lanes {
  /** Selects the lanes that are open. Deliveries in any other wait, and use up no attempts. */
  open: string;
  /** A test of `endpoint_id`. One test for both kinds could not use the index. */
  member: string;
  /** Low enough that all of one organization's lanes together cannot occupy every worker. */
  maxInFlight: number;
}

const CALLBACK_LANES: Lanes = {
  open: 'SELECT id AS organization_id FROM organizations WHERE webhook_url IS NOT NULL',
  member: 'endpoint_id IS NULL',
  maxInFlight: 8,
};

const ENDPOINT_LANES: Lanes = {
  open: `SELECT organization_id, id FROM webhook_endpoints WHERE status = 'active'`,
  member: 'endpoint_id = lane.id',
  maxInFlight: 4,
};

function claimIn({ open, member, maxInFlight }: Lanes): string {
  return `
    WITH due AS MATERIALIZED (
      SELECT next.* FROM (${open}) AS lane, LATERAL (
        SELECT organization_id, id FROM webhook_deliveries AS delivery
        WHERE organization_id = lane.organization_id AND ${member} AND next_attempt_at <= now()
          AND (leased_until IS NULL OR leased_until <= now())
          AND NOT EXISTS (
            SELECT FROM webhook_deliveries AS earlier
            WHERE earlier.organization_id = lane.organization_id
              AND earlier.subject_id = delivery.subject_id
              AND earlier.status = 'PENDING' AND earlier.created_at < delivery.created_at
          )
        ORDER BY endpoint_id, next_attempt_at
        LIMIT greatest(0, ${maxInFlight} - (
          SELECT count(*) FROM webhook_deliveries
          WHERE organization_id = lane.organization_id AND ${member}
            AND next_attempt_at IS NOT NULL AND leased_until > now()
        ))
        FOR UPDATE SKIP LOCKED
      ) AS next
    )
    UPDATE webhook_deliveries AS delivery SET leased_until = now() + $1 * interval '1 millisecond'
    FROM due WHERE (delivery.organization_id, delivery.id) = (due.organization_id, due.id)
    RETURNING delivery.organization_id AS "organizationId", delivery.id,
      attempt_count AS "attemptCount"`;
}

/** Statements that lease the due deliveries for `$1` milliseconds, and give a job for each. */
export const CLAIMS: string[] = [CALLBACK_LANES, ENDPOINT_LANES].map(claimIn);
