import { Injectable } from '@nestjs/common';
import { refuseIfAny } from '../../platform/http/api-error.js';
import { checkRule } from '../engine/custom/check-rule.js';
import { listsNamedIn } from '../engine/custom/condition-tree.js';
import type { GivenCondition, RuleLogic } from '../engine/custom/rule-definition.js';

/** What rules can speak of, and higher modules own. */
export interface VocabularySource {
  /** The values that a field can have, where they are a fixed set. */
  valuesOf(path: string): string[] | undefined;
  lists(organizationId: string): Promise<{ name: string; entries: number }[]>;
  /** Those of the names that have ever had an entry. */
  knownLists(organizationId: string, names: string[]): Promise<string[]>;
}

@Injectable()
export class Vocabulary {
  private registered?: VocabularySource;

  get source(): VocabularySource {
    if (!this.registered) throw new Error('No module has registered the vocabulary of rules.');
    return this.registered;
  }

  use(source: VocabularySource): void {
    this.registered = source;
  }

  async refuseIfInvalid(organizationId: string, logic: RuleLogic<GivenCondition>): Promise<void> {
    refuseIfAny(checkRule(logic));
    await this.refuseUnknownLists(organizationId, logic.conditions);
  }

  /** With a misspelt name, `not_in_list` would hold for everyone. Takes checked conditions. */
  async refuseUnknownLists(organizationId: string, conditions: GivenCondition[]): Promise<void> {
    const mentions = listsNamedIn(conditions);
    if (mentions.length === 0) return;
    const names = mentions.map(({ name }) => name);
    const known = await this.source.knownLists(organizationId, names);
    const message = 'must be the name of an own list. Add an entry to that list first';
    refuseIfAny(
      mentions.filter(({ name }) => !known.includes(name)).map(({ path }) => ({ path, message })),
    );
  }
}
