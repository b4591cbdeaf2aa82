import {
  caseAbout,
  complete,
  COMPANY,
  entriesFor,
  FILINGS,
  HOLDER,
  setUpFiling,
  SETTINGS,
  smallSchema,
  thresholdReport,
  uploadSchema,
  xmlAt,
} from '../../../support/filings.js';
import { hold, openCase } from '../../../support/held.js';
import { payment } from '../../../support/payments.js';

const GOAML = '/api/v1/cases/{id}/export/goaml';

async function newAlert({ holder }) {
  return { caller: holder, id: (await hold(holder)).alert.id };
}

async function newCase({ holder }) {
  return { caller: holder, id: (await openCase(holder, await hold(holder))).split('/').at(-1) };
}

async function challenged({ challenger }, details) {
  const { id, resolutionSecret } = (await hold(challenger)).challenge;
  const body = { challengeId: id, challengeSecret: resolutionSecret, ...details };
  return { caller: challenger, body };
}

async function readyCase({ holder }) {
  await setUpFiling(holder);
  const goaml = await caseAbout(holder);
  return { caller: holder, id: goaml.split('/')[2], goaml, ...(await complete(holder, goaml)) };
}

/** A payment that needs a threshold report, with all that the report asks for entered. */
async function reportable({ holder }) {
  await setUpFiling(holder);
  const { transactionId } = await holder.decide(payment({ amount: 20_000_000 }));
  const body = { kind: 'CTR', transactionIds: [transactionId] };
  const check = await holder.post(`${FILINGS}/threshold-reports/validate`, body).expect(200);
  const parties = entriesFor(check.body);
  await holder.send('put', `${FILINGS}/parties`, { parties }).expect(200);
  return { caller: holder, body, parties };
}

function enrichment([{ account }]) {
  return { parties: [{ account, ...HOLDER, company: COMPANY }] };
}

export const CASEWORK_EXAMPLES = {
  'PATCH /api/v1/alerts/{id}': async (world) => ({
    ...(await newAlert(world)),
    body: { status: 'RESOLVED' },
  }),
  'POST /api/v1/alerts/bulk': async (world) => {
    const { caller, id } = await newAlert(world);
    return { caller, body: { ids: [id], status: 'RESOLVED' } };
  },
  'POST /api/v1/alerts/{id}/open-case': newAlert,
  'PATCH /api/v1/cases/{id}': async (world) => ({
    ...(await newCase(world)),
    body: { status: 'INVESTIGATING' },
  }),
  'POST /api/v1/cases/{id}/files': () => ({ file: 'A statement' }),
  'POST /api/v1/cases/{id}/attachments': ({ url }) => ({
    body: { fileUrl: url, contentType: 'text/plain' },
  }),
  'POST /api/v1/transactions/challenge-events': (world) => challenged(world, {}),
  'POST /api/v1/transactions/resolve-challenge': (world) =>
    challenged(world, { completedChecks: ['liveness'] }),

  [`PATCH /api/v1${FILINGS}/settings`]: ({ spare }) => ({ caller: spare, body: SETTINGS }),
  [`POST /api/v1${FILINGS}/schema`]: ({ spare }) => ({ caller: spare, file: smallSchema() }),
  [`DELETE /api/v1${FILINGS}/schema`]: async ({ spare }) => {
    await uploadSchema(spare, smallSchema());
    return { caller: spare };
  },
  [`PUT ${GOAML}/enrichment`]: async (world) => {
    const { caller, id, parties } = await readyCase(world);
    return { caller, id, body: enrichment(parties), isReusable: true };
  },
  [`PUT ${GOAML}/context`]: () => ({ body: { indicators: ['CILPA1'] } }),
  [`DELETE ${GOAML}/context`]: async (world) => {
    const { caller, id } = await readyCase(world);
    return { caller, id };
  },
  [`GET ${GOAML}`]: async (world) => {
    const { caller, id } = await readyCase(world);
    return { caller, id };
  },
  [`PUT /api/v1${FILINGS}/parties`]: async (world) => {
    const { caller, parties } = await reportable(world);
    return { caller, body: enrichment(parties), isReusable: true };
  },
  [`POST /api/v1${FILINGS}/threshold-reports/validate`]: reportable,
  [`POST /api/v1${FILINGS}/threshold-reports`]: reportable,
  [`POST /api/v1${FILINGS}/{id}/corrections`]: async (world) => {
    const { caller, body } = await reportable(world);
    return { caller, id: (await thresholdReport(caller, body)).id };
  },
  [`PATCH /api/v1${FILINGS}/{id}/status`]: async (world) => {
    const { caller, goaml } = await readyCase(world);
    return { caller, id: (await xmlAt(caller, goaml)).id, body: { status: 'SUBMITTED' } };
  },
};
