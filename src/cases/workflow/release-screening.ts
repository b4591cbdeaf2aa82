import { Injectable } from '@nestjs/common';
import type { FullAlert } from '../../alerts/alert.responses.js';
import { AlertsService } from '../../alerts/alerts.service.js';
import { watchlistHitsOf } from '../../alerts/findings.js';
import { lockTenant } from '../../orgs/tenant-sequence.js';
import { Database } from '../../platform/database/database.js';
import { toJson } from '../../platform/database/json.js';
import { ApiError } from '../../platform/http/api-error.js';
import { toPayment } from '../../rules/engine/payment.js';
import { distinctHits, type Hit } from '../../screening/hit.js';
import { Screener } from '../../screening/screener.js';
import { toScreeningRequest } from '../../transactions/screened-parties.js';
import { bodyOf } from '../../transactions/transaction-presenter.js';

/** Lists change while a payment waits, so it is screened again just before it is let through. */
@Injectable()
export class ReleaseScreening {
  constructor(
    private readonly database: Database,
    private readonly alerts: AlertsService,
    private readonly screener: Screener,
  ) {}

  /** Adds new hits to the alerts, and refuses this once, since nobody has seen them yet. */
  async refuseOnNewHits(
    organizationId: string,
    which: { id: string } | { caseId: string },
  ): Promise<void> {
    const held = await this.alerts.findMany(this.database.prisma, organizationId, {
      ...which,
      origin: 'PAYMENT',
      transaction: { finalDecision: 'REVIEW' },
    });
    if (held.length === 0) return;
    const requests = held.map(({ transaction }) =>
      toScreeningRequest(toPayment(bodyOf(transaction))),
    );
    const screenings = await this.screener.screen(
      await this.screener.tenant(organizationId),
      requests,
    );
    const changed: string[] = [];
    for (const [index, alert] of held.entries()) {
      const grave = screenings[index]?.hits.filter(({ action }) => action !== 'ALERT') ?? [];
      if (await this.addHits(alert, grave)) changed.push(alert.transaction.externalId);
    }
    if (changed.length === 0) return;
    const detail = `A list has changed, and payment ${changed.join(', ')} has a new hit. Read the alert again.`;
    throw ApiError.conflict('new_watchlist_hit', detail);
  }

  private async addHits(alert: FullAlert, hits: Hit[]): Promise<boolean> {
    const { organizationId, id } = alert;
    const known = distinctHits(watchlistHitsOf(alert));
    if (distinctHits([...hits, ...known]).length === known.length) return false;
    await this.database.transaction(async (tx) => {
      await lockTenant(tx, organizationId);
      // Other hits may have been added while the payment was being screened.
      const current = await this.alerts.get(tx, organizationId, { id });
      const all = distinctHits([...hits, ...watchlistHitsOf(current)]);
      await this.alerts.change(tx, organizationId, { id }, { watchlistHits: toJson(all) });
    });
    return true;
  }
}
