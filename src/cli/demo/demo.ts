import { randomBytes } from 'node:crypto';
import type { INestApplicationContext } from '@nestjs/common';
import {
  type Registration,
  RegistrationService,
} from '../../auth/registration/registration.service.js';
import { OrganizationsService } from '../../orgs/organizations.service.js';
import { Settings } from '../../platform/config/settings.js';
import type { Actor } from '../../platform/http/access.js';
import { parseInput } from '../../platform/http/input/parse-input.js';
import type { Evaluation } from '../../rules/engine/evaluate.js';
import { RulesService } from '../../rules/rules.service.js';
import { OwnEntriesService } from '../../screening/own/own-entries.service.js';
import { TransactionRequest } from '../../transactions/body/transaction.request.js';
import { IngestionService } from '../../transactions/ingestion.service.js';
import { withApplication } from '../with-application.js';
import { DEMO_OWN_LIST, DEMO_RULES } from './demo-rules.js';
import { verifyDemoSubjects } from './demo-verifications.js';
import { DEMO_DAYS, DemoWorld } from './demo-world.js';
import { addOrdinaryLife } from './ordinary-life.js';
import { Random } from './random.js';
import { addSuspiciousStories } from './suspicious-stories.js';

const PAYMENTS_AT_ONCE = 250;

/** Each run makes an organization of its own, with a password that is only ever printed. */
export function demo({ seed }: { seed: number }): Promise<void> {
  return withApplication(async (app) => {
    const password = randomBytes(12).toString('hex');
    const registration = await app.get(RegistrationService).create({
      organizationName: 'Demo Pay',
      firstName: 'Demo',
      lastName: 'Admin',
      email: `demo-${randomBytes(3).toString('hex')}@example.com`,
      password,
    });
    const { organization, user } = registration;
    const admin = { organizationId: organization.id, userId: user.id, email: user.email };
    await configure(app, admin);
    await verifyDemoSubjects(app, admin);
    const evaluations = await decideAll(app, admin.organizationId, generatePayments(seed));
    console.log(summarize(evaluations));
    console.log(describeLogin(app.get(Settings), registration, password));
  });
}

async function configure(app: INestApplicationContext, admin: Actor): Promise<void> {
  const fxRates = { USD: '1550', GBP: '1950', EUR: '1650' };
  await app.get(OrganizationsService).updateSettings(admin, { fxRates });
  await app.get(OrganizationsService).updateCasePolicy(admin, { autoCreateCases: true });
  for (const entry of DEMO_OWN_LIST) await app.get(OwnEntriesService).add(admin, entry);
  const rules = app.get(RulesService);
  for (const [status, request] of DEMO_RULES) {
    const { id } = await rules.create(admin, request);
    if (status !== 'DRAFT') await rules.setStatus(admin, id, status);
  }
}

function generatePayments(seed: number): TransactionRequest[] {
  const world = new DemoWorld(new Random(seed), Date.now());
  addOrdinaryLife(world);
  addSuspiciousStories(world);
  return world.payments().map((payment) => parseInput(TransactionRequest, payment));
}

async function decideAll(
  app: INestApplicationContext,
  organizationId: string,
  payments: TransactionRequest[],
): Promise<Evaluation[]> {
  const ingestion = app.get(IngestionService);
  const evaluations: Evaluation[] = [];
  for (let start = 0; start < payments.length; start += PAYMENTS_AT_ONCE) {
    const chunk = payments.slice(start, start + PAYMENTS_AT_ONCE);
    const outcomes = await Promise.all(chunk.map((one) => ingestion.decide(organizationId, one)));
    evaluations.push(...outcomes.map(({ transaction }) => transaction.evaluation));
  }
  return evaluations;
}

function summarize(evaluations: Evaluation[]): string {
  const count = (decision: string): number =>
    evaluations.filter((one) => one.decision === decision).length;
  const flagged = evaluations.filter((one) => one.flagged).length;
  return (
    `Decided ${evaluations.length} payments over ${DEMO_DAYS} days: ${count('ALLOW')} allowed, ` +
    `${count('REVIEW')} held and ${count('BLOCK')} blocked. ${flagged} were flagged.\n`
  );
}

function describeLogin(
  settings: Settings,
  { user, apiKey }: Registration,
  password: string,
): string {
  return [
    `  Console   ${settings.publicUrl}`,
    `  Email     ${user.email}`,
    `  Password  ${password}`,
    `  API key   ${apiKey}`,
  ].join('\n');
}
