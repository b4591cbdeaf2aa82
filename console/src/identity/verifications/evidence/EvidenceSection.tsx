import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useCan } from '../../../api/me';
import { Loaded } from '../../../shared/Loaded';
import { Section } from '../../../shared/Section';
import type { Verification } from '../verification';
import { DocumentReading } from './DocumentReading';
import { type Evidence, hasOriginal, useEvidence } from './evidence';
import { ExhibitGrid } from './ExhibitGrid';
import { exhibitsOf } from './exhibits';
import { FoldedExhibits } from './FoldedExhibits';
import { HostedCapture } from './HostedCapture';

const AUDITED = 'Each image that you see or download is recorded in the audit log.';
const NOT_ALLOWED = 'Your role cannot see the images.';

export function EvidenceSection({ verification }: { verification: Verification }): ReactNode {
  return (
    <Loaded query={useEvidence(verification)}>
      {({ data }) => !isEmpty(data) && <EvidenceView evidence={data} />}
    </Loaded>
  );
}

function isEmpty({ artifacts, documents, capture }: Evidence): boolean {
  return artifacts.length === 0 && documents.length === 0 && !capture;
}

function EvidenceView({ evidence }: { evidence: Evidence }): ReactNode {
  const [wasAsked, setWasAsked] = useState(false);
  const canSee = useCan('GET /api/v1/identity/artifacts/{id}/preview');
  const hasFiles = evidence.artifacts.some(hasOriginal);
  const showsFiles = canSee && wasAsked;
  const { latest, earlier, others } = exhibitsOf(evidence);
  const showButton = (
    <Button variant="default" size="xs" onClick={() => setWasAsked(true)}>
      Show evidence
    </Button>
  );
  return (
    <Section
      title="Evidence"
      description={hasFiles && (canSee ? AUDITED : NOT_ALLOWED)}
      actions={hasFiles && canSee && !wasAsked && showButton}
    >
      <ExhibitGrid exhibits={latest} showsFiles={showsFiles} />
      {latest.map((exhibit) => (
        <DocumentReading key={exhibit.id} exhibit={exhibit} />
      ))}
      {evidence.capture && <HostedCapture capture={evidence.capture} />}
      <FoldedExhibits title="Earlier tries" exhibits={earlier} showsFiles={showsFiles} />
      <FoldedExhibits title="Other files" exhibits={others} showsFiles={showsFiles} />
    </Section>
  );
}
