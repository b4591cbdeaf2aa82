export const FIELD_STATUSES = ['matched', 'partial', 'mismatched', 'not_returned'] as const;
export const OVERALL_MATCHES = ['match', 'partial', 'no_match'] as const;

export type FieldStatus = (typeof FIELD_STATUSES)[number];

export interface FieldMatch {
  field: string;
  status: FieldStatus;
  submitted: string;
  returned: string | null;
}

export interface Match {
  overall: (typeof OVERALL_MATCHES)[number];
  fields: FieldMatch[];
}

const CREDIT: Record<FieldStatus, number> = {
  matched: 1,
  partial: 0.5,
  mismatched: 0,
  not_returned: 0,
};

/** The share of the compared fields that agree. */
export function confidenceOf({ fields }: Match): number {
  const compared = fields.filter(({ status }) => status !== 'not_returned');
  const credit = compared.reduce((sum, { status }) => sum + CREDIT[status], 0);
  return compared.length === 0 ? 0 : Math.round((100 * credit) / compared.length) / 100;
}
