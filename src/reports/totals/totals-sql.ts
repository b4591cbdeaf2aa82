// The rows that `report_totals` is made of. The roll-up stores them, and a report adds those that
// are not stored yet, so both must count a payment in the same way. `$1` is the organization.

export const DIMENSIONS = `starts_at, channel, direction, rule_family, decision, final_decision,
  flagged, currency, converted_to`;

export const MEASURES = 'payments, amount_minor, converted_minor';

/** `state` is the table that holds the payment's amounts and outcome. */
function columnsOf(state: string, sign: string): string {
  return `
    date_bin('15 minutes', payment.occurred_at, 'epoch') AS starts_at,
    payment.channel, payment.direction,
    coalesce((
      SELECT rule_family FROM alerts
      WHERE organization_id = $1 AND transaction_id = payment.id AND origin = 'PAYMENT'
    ), '') AS rule_family,
    payment.decision, ${state}.final_decision, payment.flagged, payment.currency,
    CASE WHEN ${state}.base_amount_minor IS NULL THEN '' ELSE ${state}.base_currency END AS converted_to,
    ${sign} AS payments,
    ${sign} * ${state}.amount_minor::numeric AS amount_minor,
    ${sign} * coalesce(${state}.base_amount_minor, 0) AS converted_minor`;
}

/**
 * What the totals lack, if they have counted through one sequence number and should reach another:
 * the later payments as they are now, and the corrections to the earlier ones. A correction to a
 * later payment is left out, since that payment is read with the change already in it.
 *
 * OFFSET and LIMIT keep the planner to the primary key, whatever filter is put around this.
 */
export function uncounted(through: string, upTo: string, corrections: string): string {
  return `
    SELECT ${columnsOf('payment', '1')}
    FROM (
      SELECT * FROM transactions
      WHERE organization_id = $1 AND sequence > ${through} AND sequence <= ${upTo} OFFSET 0
    ) AS payment
    UNION ALL
    SELECT ${columnsOf('correction', 'sign')}
    FROM ${corrections} AS correction, LATERAL (
      SELECT * FROM transactions
      WHERE organization_id = $1 AND sequence = correction.sequence LIMIT 1
    ) AS payment
    WHERE correction.organization_id = $1 AND correction.sequence <= ${through}`;
}
