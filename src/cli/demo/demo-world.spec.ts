import { isOnlyAttempted } from '../../filings/payments/reported-payment.js';
import { DemoWorld } from './demo-world.js';
import { Random } from './random.js';
import { addSuspiciousStories } from './suspicious-stories.js';

test('a demo payment that is stopped is not taken to have gone through', () => {
  const world = new DemoWorld(new Random(1), Date.now());
  addSuspiciousStories(world);
  const attempted = world
    .payments()
    .map(({ lifecycleStatus = null }) =>
      isOnlyAttempted({ lifecycleStatus, finalDecision: 'BLOCK', importId: null }),
    );
  expect(new Set(attempted)).toEqual(new Set([true]));
});
