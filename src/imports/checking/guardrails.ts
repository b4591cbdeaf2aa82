import { OneOf, OPTIONAL, Whole } from '../../platform/http/input/field-types.js';

export class Guardrails {
  @OneOf(['SKIP_DUPLICATES', 'BLOCK_IMPORT'], { ...OPTIONAL, description: 'Skips unless given.' })
  duplicateHandling?: 'SKIP_DUPLICATES' | 'BLOCK_IMPORT';

  @Whole({
    ...OPTIONAL,
    min: 0,
    description: 'With more, nothing is imported. No limit unless given.',
  })
  maxInvalidRows?: number;
}

/** Why nothing may be imported, if so. */
export function findBreach(
  { duplicateHandling, maxInvalidRows }: Guardrails,
  counts: { invalidRows: number; duplicateRows: number },
): string | undefined {
  if (maxInvalidRows !== undefined && counts.invalidRows > maxInvalidRows) {
    return `The file has more invalid rows (${counts.invalidRows}) than maxInvalidRows allows (${maxInvalidRows}). Mend them, or validate again with a higher limit.`;
  }
  if (duplicateHandling === 'BLOCK_IMPORT' && counts.duplicateRows > 0) {
    return `The file has duplicate rows (${counts.duplicateRows}), and duplicateHandling is BLOCK_IMPORT. Remove them, or validate again with SKIP_DUPLICATES.`;
  }
  return undefined;
}
