import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router';
import { api, change, type Schemas, useRead } from '../../api/client';
import { useCan } from '../../api/me';
import { Loaded } from '../../shared/Loaded';
import { BuilderPage } from './BuilderPage';
import { fromRule } from './from-rule';
import { RuleBuilder } from './RuleBuilder';
import type { RuleRequest } from './to-request';

export function EditRulePage(): ReactNode {
  const { id = '' } = useParams();
  const rule = useRead('get', '/api/v1/rules/{id}', { params: { path: { id } } });
  return (
    <BuilderPage title="Edit rule" isAllowed={useCan('PATCH /api/v1/rules/{id}')}>
      <Loaded query={rule}>{({ data }) => <Editor key={data.id} rule={data} />}</Loaded>
    </BuilderPage>
  );
}

function Editor({ rule }: { rule: Schemas['RuleResponse'] }): ReactNode {
  // The form keeps what it was opened with, so someone else's later edit is never overwritten.
  const [expectedVersion] = useState(rule.version);
  const { id } = rule;

  async function save(request: RuleRequest): Promise<string> {
    const body = { ...request, velocityCheck: request.velocityCheck ?? null, expectedVersion };
    await change(api.PATCH('/api/v1/rules/{id}', { params: { path: { id } }, body }));
    return id;
  }

  return (
    <RuleBuilder
      initial={() => fromRule(rule)}
      onSave={save}
      saveLabel="Save new version"
      consequence={
        rule.status === 'ACTIVE'
          ? 'This rule is active. The new version decides from the next payment, or once it is approved if your organization requires that.'
          : 'Earlier versions are kept, and can be restored.'
      }
      cancelTo={`/rules/${id}`}
    />
  );
}
