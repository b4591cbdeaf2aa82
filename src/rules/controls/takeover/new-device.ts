import { PROFILE_NEED } from '../../engine/behavior/account-profile.js';
import { newDeviceReason } from '../../engine/behavior/novelty-signals.js';
import { control } from '../control.js';

export const newDevice = control({
  id: 'new_device',
  version: 1,
  name: 'New device',
  purpose: 'A payment from a device that the account has not used, as after a takeover.',
  family: 'takeover',
  tier: 'recommended',
  // People change phones. Alone this stays below an alert; with an unusual amount it holds.
  severity: 25,
  action: 'CHALLENGE',
  needsRate: false,
  parameters: {},
  compile: () => ({ needs: [PROFILE_NEED], test: newDeviceReason }),
});
