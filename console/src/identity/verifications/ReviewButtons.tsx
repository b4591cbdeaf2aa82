import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useCan, useIsLead } from '../../api/me';
import { LinkButton } from '../../shared/LinkButton';
import { type Decision, ReviewDialog } from './ReviewDialog';
import { reviewQueuePath, type Verification } from './verification';

export function ReviewButtons({ verification }: { verification: Verification }): ReactNode {
  const canDecide = useCan('POST /api/v1/identity/verifications/{id}/decision');
  const isLead = useIsLead();
  const [decision, setDecision] = useState<Decision>();
  const mayReject = canDecide && verification.status === 'in_review';
  const mayApprove = mayReject && (isLead || !verification.hasSanctionsHit);
  return (
    <>
      {canDecide && verification.review && (
        <LinkButton to={reviewQueuePath(verification.environment)}>
          Back to the review queue
        </LinkButton>
      )}
      {mayApprove && (
        <Button size="xs" onClick={() => setDecision('approve')}>
          Approve
        </Button>
      )}
      {mayReject && (
        <Button size="xs" color="red.9" onClick={() => setDecision('reject')}>
          Reject
        </Button>
      )}
      {decision && (
        <ReviewDialog
          verification={verification}
          decision={decision}
          onClose={() => setDecision(undefined)}
        />
      )}
    </>
  );
}
