/** SQL for a row's minor units in the currency that `parameter` holds. Null without a rate. */
export function amountInSql(parameter: `$${number}`): string {
  return `CASE ${parameter} WHEN currency THEN amount_minor WHEN base_currency THEN base_amount_minor END`;
}
