import { Injectable } from '@nestjs/common';
import type { ImportRun } from '../../platform/database/generated/client.js';
import { ApiError } from '../../platform/http/api-error.js';
import { FileChecker } from '../checking/file-checker.js';
import { findBreach, type Guardrails } from '../checking/guardrails.js';
import type { ReadingPlan } from '../reading/reading-plan.js';
import { Sealed } from '../sealed.js';
import { payloadGone } from '../uploads/payload-files.js';
import { Uploads } from '../uploads/uploads.js';
import type { BlockStore } from './order/block.js';
import { RowSorter } from './order/row-sorter.js';
import type { RunLease } from './run-lease.js';

/** Checks all of a run's rows against its guardrails and sorts them, before the first is decided. */
@Injectable()
export class RunPreparer {
  constructor(
    private readonly uploads: Uploads,
    private readonly checker: FileChecker,
    private readonly sealed: Sealed,
  ) {}

  async prepare(run: ImportRun, lease: RunLease, store: BlockStore): Promise<void> {
    const { organizationId } = run;
    const guardrails = run.guardrails as Guardrails;
    await lease.update({ status: 'VALIDATING' });
    const upload = await this.uploads.get(organizationId, run.uploadId);
    const sorter = new RowSorter(store);
    const { counts, errors } = await this.checker.check(upload, this.planOf(run), {
      // Otherwise the duplicates of stored payments are counted as they are met.
      looksUp: guardrails.duplicateHandling === 'BLOCK_IMPORT',
      onValid: (rows) => {
        lease.throwIfEnded();
        return sorter.add(
          rows.map(({ timeMs, request }) => ({ timeMs, text: JSON.stringify(request) })),
        );
      },
    });
    const findings = {
      ...counts,
      validRows: 0,
      problems: this.sealed.seal(organizationId, errors),
    };
    const breach = findBreach(guardrails, counts);
    if (breach) {
      await lease.update(findings);
      throw ApiError.conflict('guardrail_breached', `Nothing was imported. ${breach}`);
    }
    await lease.update({ ...findings, sortedRows: await sorter.finish(), checkpoint: [] });
  }

  planOf({ organizationId, plan }: ImportRun): ReadingPlan {
    if (plan === null) throw payloadGone();
    return this.sealed.open(organizationId, plan);
  }
}
