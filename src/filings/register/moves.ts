import type { FilingStatus } from '../../platform/database/generated/enums.js';

/** A rejected filing moves no further: its correction is a new version. */
export const FILING_MOVES: Record<FilingStatus, FilingStatus[]> = {
  GENERATED: ['SUBMITTED'],
  SUBMITTED: ['ACCEPTED', 'REJECTED'],
  ACCEPTED: [],
  REJECTED: [],
};

/** The regulator does not hold a filing in these, so it has a deadline and can be replaced. */
export const UNFILED: FilingStatus[] = ['GENERATED', 'REJECTED'];
