/** `RISK_LEAD`, `riskLead` and `risk.lead` all become "Risk lead". */
export function inWords(name: string): string {
  const words = name
    .replace(/([a-z])([A-Z\d])/g, '$1 $2')
    .replace(/[_.]/g, ' ')
    .toLowerCase();
  return capitalize(words).replace(
    /\b(api|atm|bvn|fx|id|ip|kyb|kyc|lga|mfa|mrz|nin|pdf|pep|pos|sla|tin|ubo|url|ussd|vasp|vnin)\b/gi,
    (short) => short.toUpperCase(),
  );
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function nameOf(user: {
  email: string;
  firstName?: string | null;
  lastName?: string | null;
}): string {
  return [user.firstName, user.lastName].filter(Boolean).join(' ') || user.email;
}

export function splitList(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

export function choicesOf(values: readonly string[]): { value: string; label: string }[] {
  return values.map((value) => ({ value, label: inWords(value) }));
}

/** An optional field left empty is not sent. */
export function withoutBlanks<Values extends Record<string, string>>(
  values: Values,
): Partial<Values> {
  return Object.fromEntries(Object.entries(values).filter(([, text]) => text)) as Partial<Values>;
}

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
