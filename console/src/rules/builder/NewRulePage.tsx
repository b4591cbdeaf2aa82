import type { ReactNode } from 'react';
import { api, change } from '../../api/client';
import { useCan } from '../../api/me';
import { BuilderPage } from './BuilderPage';
import { newRule } from './draft';
import { RuleBuilder } from './RuleBuilder';
import type { RuleRequest } from './to-request';

export function NewRulePage(): ReactNode {
  return (
    <BuilderPage title="New rule" isAllowed={useCan('POST /api/v1/rules')}>
      <RuleBuilder
        initial={newRule}
        onSave={create}
        saveLabel="Save as draft"
        consequence="A draft decides nothing. You can backtest it before you turn it on."
        cancelTo="/rules"
      />
    </BuilderPage>
  );
}

async function create(body: RuleRequest): Promise<string> {
  return (await change(api.POST('/api/v1/rules', { body }))).data.id;
}
