import { Injectable } from '@nestjs/common';
import { OrganizationsService } from '../../orgs/organizations.service.js';
import { Database } from '../../platform/database/database.js';
import type { Narrative, Transaction } from '../../platform/database/generated/client.js';
import { FlowService } from '../../transactions/flow/flow.service.js';
import { bodyOf, evaluationOf } from '../../transactions/transaction-presenter.js';
import { TransactionsService } from '../../transactions/transactions.service.js';
import type { NarrativeRequest } from '../ai.requests.js';
import { ModelAccess } from '../model/model-access.js';
import { identifiers, identifiersOf } from '../privacy/payment-identifiers.js';
import type { Identifier } from '../privacy/span.js';
import { composeNarrative } from './compose-narrative.js';
import { narrateWithModel } from './narrate-with-model.js';
import { factsOfRequest, factsOfTransaction, type NarrativeFacts } from './narrative-facts.js';

const SIMULATION_NOTE = 'This describes a simulation, and no real payment.';

export interface WrittenNarrative extends Pick<
  Narrative,
  'text' | 'method' | 'model' | 'createdAt'
> {
  /** Why the model was not used, though there is one. */
  fallbackReason?: string;
}

@Injectable()
export class NarrativesService {
  constructor(
    private readonly database: Database,
    private readonly organizations: OrganizationsService,
    private readonly transactions: TransactionsService,
    private readonly flows: FlowService,
    private readonly models: ModelAccess,
  ) {}

  /** The facts are the caller's word, so this is never stored as a transaction's narrative. */
  async ofFacts(organizationId: string, request: NarrativeRequest): Promise<WrittenNarrative> {
    const row = await this.transactions.find(organizationId, request.transactionId);
    return this.write(organizationId, factsOfRequest(request), row);
  }

  async ofTransaction(organizationId: string, id: string): Promise<WrittenNarrative> {
    const { narrative } = this.database.prisma;
    const row = await this.transactions.get(organizationId, id);
    const where = { organizationId, transactionId: row.id };
    const stored = await narrative.findFirst({ where });
    if (stored) return stored;

    const { timezone } = await this.organizations.get(organizationId);
    const written = await this.write(organizationId, factsOfTransaction(row, timezone), row);
    // A stand-in is not kept, so that the model is asked again once it is back.
    if (written.fallbackReason) return written;
    const { text, method, model } = written;
    // Of two readers at once, the first to finish wins and both get its words.
    await narrative.createMany({ data: { ...where, text, method, model }, skipDuplicates: true });
    return narrative.findFirstOrThrow({ where });
  }

  private async write(
    organizationId: string,
    facts: NarrativeFacts,
    row: Transaction | null,
  ): Promise<WrittenNarrative> {
    const { result, model, failure } = await this.models.attempt(organizationId, async (chosen) =>
      narrateWithModel(chosen, facts, row ? await this.identifiersAround(row) : []),
    );
    const text = result ?? composeNarrative(facts);
    return {
      text: facts.isSimulation ? `${SIMULATION_NOTE}\n\n${text}` : text,
      method: model ? 'model' : 'facts',
      model: model ?? null,
      createdAt: new Date(),
      fallbackReason: failure?.message,
    };
  }

  /** An explanation may name a party of any payment in its pattern, or an entry of a list. */
  private async identifiersAround(row: Transaction): Promise<Identifier[]> {
    const involved = await this.flows.involvedIn(row);
    const listHits = evaluationOf(row).screening?.hits ?? [];
    const listed = listHits.flatMap((hit) => [hit.matchValue, hit.listedValue]);
    return [...identifiers('NAME', listed), ...involved.map(bodyOf).flatMap(identifiersOf)];
  }
}
