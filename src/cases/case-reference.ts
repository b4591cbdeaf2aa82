export function caseReference(number: number): string {
  return `CASE-${String(number).padStart(6, '0')}`;
}
