import { Injectable } from '@nestjs/common';
import { Settings } from '../../platform/config/settings.js';
import { SECOND_MS } from '../../platform/time/durations.js';

const TIME_TO_CONCLUDE_MS = 5 * SECOND_MS;

@Injectable()
export class RunLease {
  /** How long the checks of one run may take. */
  readonly deadlineMs: number;

  constructor(settings: Settings) {
    this.deadlineMs = settings.verificationDeadlineSeconds * SECOND_MS;
  }

  /** When a run that starts now is taken to have died. */
  end(): Date {
    return new Date(Date.now() + this.deadlineMs + TIME_TO_CONCLUDE_MS);
  }
}
