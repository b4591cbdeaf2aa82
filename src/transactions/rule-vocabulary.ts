import { Injectable, type OnModuleInit, type Type } from '@nestjs/common';
import { RiskLevel } from '../platform/database/generated/enums.js';
import { type DeclaredField, fieldsOf } from '../platform/http/input/field.js';
import { Vocabulary, type VocabularySource } from '../rules/vocabulary/vocabulary.js';
import { ListDirectory, type ListSummary } from '../screening/own/list-directory.js';
import { KYC_STATUSES } from '../subjects/standing.js';
import { TransactionRequest } from './body/transaction.request.js';

const IDENTITY_VALUES = new Map<string, string[]>([
  ['identity.status', [...KYC_STATUSES]],
  ['identity.riskLevel', Object.values(RiskLevel)],
]);

/** Tells the rules module what payments can hold, and which lists there are. */
@Injectable()
export class RuleVocabularySource implements VocabularySource, OnModuleInit {
  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly directory: ListDirectory,
  ) {}

  onModuleInit(): void {
    this.vocabulary.use(this);
  }

  valuesOf(path: string): string[] | undefined {
    const values = IDENTITY_VALUES.get(path) ?? choicesOf(path);
    // Letter case means nothing to a rule, so `card` is not offered beside `CARD`.
    return values?.filter(
      (value) => value === value.toUpperCase() || !values.includes(value.toUpperCase()),
    );
  }

  lists(organizationId: string): Promise<ListSummary[]> {
    return this.directory.summaries(organizationId);
  }

  knownLists(organizationId: string, names: string[]): Promise<string[]> {
    return this.directory.everUsed(organizationId, names);
  }
}

/** Read from the request class, so that they cannot differ from what ingestion accepts. */
function choicesOf(path: string): string[] | undefined {
  let type: Type | undefined = TransactionRequest;
  let field: DeclaredField | undefined;
  for (const step of path.replace('.0.', '.').split('.')) {
    field = fieldsOf(type ?? null)?.get(step);
    type = field?.nested;
  }
  return (field?.schema as { enum?: string[] } | undefined)?.enum;
}
