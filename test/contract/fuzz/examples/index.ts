import { ACCOUNT_EXAMPLES } from './accounts.js';
import { CASEWORK_EXAMPLES } from './casework.js';
import { IDENTITY_EXAMPLES } from './identity.js';
import { MONITORING_EXAMPLES } from './monitoring.js';

/**
 * What a route needs beyond its schema in order to succeed: `body`, `query`, `file`, the `caller`,
 * and the `id` in its path. Each is called again once it has succeeded, so it can make a new row,
 * unless it says `isReusable`.
 */
export const EXAMPLES = {
  ...ACCOUNT_EXAMPLES,
  ...MONITORING_EXAMPLES,
  ...CASEWORK_EXAMPLES,
  ...IDENTITY_EXAMPLES,
};
