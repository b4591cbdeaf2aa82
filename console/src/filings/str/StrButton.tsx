import type { ReactNode } from 'react';
import { useCan } from '../../api/me';
import { LinkButton } from '../../shared/LinkButton';

export function StrButton({ caseId }: { caseId: string }): ReactNode {
  const canFile = useCan('GET /api/v1/cases/{id}/export/goaml/validate');
  return canFile && <LinkButton to={`/cases/${caseId}/str`}>Prepare STR</LinkButton>;
}
