import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Log } from '../../platform/logging/log.js';
import { Screener } from '../../screening/screener.js';
import { customerIdOf } from '../../subjects/subjects.service.js';
import { Vision } from '../../vision/vision.js';
import { CHECKS } from '../checks/catalog.js';
import type { CheckContext, Submitted } from '../checks/check.js';
import { type Outcome, unavailable } from '../checks/outcome.js';
import { EvidenceHook } from '../evidence.js';
import { Registries } from '../providers/registries.js';
import { type CheckResult, resultOf, type VerificationRecord } from '../verification-record.js';
import { defersEvidence } from '../wanted-evidence.js';
import { RunLease } from './run-lease.js';

/** Lets a check whose requests were cut off at the deadline still say what happened. */
const LAST_WORD_MS = 500;
const MAX_INTERRUPTIONS = 2;

/** Runs a verification's pending checks side by side. Each gives an outcome, whatever befalls it. */
@Injectable()
export class CheckRunner {
  constructor(
    private readonly registries: Registries,
    private readonly screener: Screener,
    private readonly evidence: EvidenceHook,
    private readonly vision: Vision,
    private readonly lease: RunLease,
    private readonly log: Log,
  ) {}

  async run(verification: VerificationRecord, submitted: Submitted): Promise<CheckResult[]> {
    const pending = verification.checks
      .map(resultOf)
      .filter(({ outcome }) => outcome.status === 'pending');
    if (verification.interruptions > MAX_INTERRUPTIONS) {
      const outcome = unavailable('interrupted', 'The check was interrupted again and again.');
      return pending.map(({ type }) => ({ type, outcome }));
    }
    const context = await this.contextFor(verification, submitted);
    const finished = new AbortController();
    const tooLate = sleep(this.lease.deadlineMs + LAST_WORD_MS, undefined, {
      signal: finished.signal,
    }).then(() => unavailable('timed_out', 'The check did not finish in time.'));
    tooLate.catch(() => undefined);
    const runs = pending.map(async (check) => ({
      type: check.type,
      outcome: await Promise.race([this.runOne(check, context), tooLate]),
    }));
    return Promise.all(runs).finally(() => finished.abort());
  }

  private async runOne({ type, outcome }: CheckResult, context: CheckContext): Promise<Outcome> {
    try {
      return await CHECKS[type].run({ ...context, state: outcome.state });
    } catch (error) {
      this.log.error('A check failed to run', { check: type, error });
      return unavailable('interrupted', 'The check met an internal fault.');
    }
  }

  private async contextFor(
    verification: VerificationRecord,
    submitted: Submitted,
  ): Promise<CheckContext> {
    const { organizationId, countryCode, subject, createdAt } = verification;
    const tenant = await this.screener.tenant(organizationId);
    const customerId = customerIdOf(subject);
    return {
      individual: submitted.individual,
      business: submitted.business,
      countryCode,
      organization: tenant.organization,
      registry: await this.registries.open(
        verification,
        countryCode,
        AbortSignal.timeout(this.lease.deadlineMs),
      ),
      screen: (parties) => {
        const withBvn = parties.map((party) => ({ ...party, bvn: subject.bvn ?? undefined }));
        return this.screener.screenOne(tenant, { customerId, parties: withBvn });
      },
      evidence: await this.evidence.source.read(verification),
      evidenceUntil: defersEvidence(verification.flowMode)
        ? (verification.expiresAt ?? undefined)
        : undefined,
      findFace: async (bytes) => {
        const analysis = await this.vision.analyse({ kind: 'face', bytes });
        return 'readings' in analysis ? analysis.readings.faces.face : undefined;
      },
      requested: verification.checks.map((check) => resultOf(check).type),
      requestedAt: createdAt,
      now: new Date(),
    };
  }
}
