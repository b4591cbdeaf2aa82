import fc from 'fast-check';
import { payment } from '../../support/payments.js';
import { useProduct } from '../../support/product.js';
import { ALLOW_LOOPBACK } from '../../support/receiver.js';
import { Tenant } from '../../support/tenant.js';
import { allOperations } from '../document.js';
import { callSchema, changeTo, fieldsOf } from './changes.js';
import { runs, TEST_TIMEOUT_MS } from './runs.js';
import { send } from './send.js';
import { createWorld, validCall } from './world.js';

const RUNS = { forRoute: 4, forField: 2, forFile: 4 };
const CHANGES_DECISIONS = /^\/api\/v1\/(orgs|rules|screening)\//;

// Reads follow writes, so that they meet whatever odd values were stored.
const ORDER = ['post', 'put', 'patch', 'get', 'delete'];
const operations = allOperations().toSorted(
  (a, b) => ORDER.indexOf(a.method) - ORDER.indexOf(b.method),
);

const product = useProduct({
  settings: { ...ALLOW_LOOPBACK, CREDENTIAL_RATE_LIMIT: '1000000', LOG_LEVEL: 'error' },
});
const refusedExamples = [];
let world;
beforeAll(async () => {
  world = await createWorld(product);
});

function expectNoFault({ status, describe }) {
  if (status < 500) return;
  throw new Error(`${describe()}\nThe last test of this file shows what the server logged.`);
}

/** Sends calls to one route. A write may use up what it names, so a new call is made after it. */
function sender(operation, first) {
  let call = first;
  return async (change) => {
    call ??= await validCall(world, operation);
    const { caller } = call;
    const answer = await send(operation, change(call));
    expectNoFault(answer);
    if (!answer.isAccepted || operation.method === 'get') return answer;
    if (!call.isReusable) call = undefined;
    if (CHANGES_DECISIONS.test(operation.path)) await expectDecides(caller, answer);
    return answer;
  };
}

async function expectDecides({ url, apiKey }, { describe }) {
  const tenant = Object.assign(new Tenant(url), { apiKey });
  const { status } = await tenant.submit(payment({ amount: 9000, currency: 'USD' }));
  expectNoFault({ status, describe: () => `A payment failed after\n${describe()}` });
}

test.each(operations)(
  '$name answers any input without a fault',
  async (operation) => {
    const [schema, example] = [callSchema(operation), await validCall(world, operation)];
    const sendChanged = sender(operation, example);
    const unchanged = await sendChanged((call) => call);
    if (!unchanged.isAccepted) refusedExamples.push(`${operation.name}: ${unchanged.text}`);

    const count = RUNS.forRoute + RUNS.forField * fieldsOf(schema, example).length;
    const property = fc.asyncProperty(changeTo(schema, example), async (change) => {
      await sendChanged(change);
    });
    await fc.assert(property, runs(operation.name, example.file ? count + RUNS.forFile : count));
  },
  TEST_TIMEOUT_MS,
);

test('the handlers were reached: 19 routes in 20 accepted their unchanged example', () => {
  // The list is there to be shown by a failure.
  const share = refusedExamples.length / operations.length;
  expect(share > 1 / 20 ? refusedExamples : []).toEqual([]);
});

test('the server logged no error, in a request or in the background', () => {
  expect(product.loggedErrors()).toEqual([]);
});
