import type { ReactNode } from 'react';
import { Section } from '../../shared/Section';
import { Tag } from '../../shared/Tag';
import { inWords } from '../../shared/words';
import { type CoverageGap, PastCoverageGaps } from '../CoverageGaps';
import type { Match } from './match';
import { MatchTable } from './MatchTable';

interface Props {
  matches: Match[];
  gaps?: CoverageGap[];
}

/** What screening found on a payment, an alert, a case or a subject, and what it could not check. */
export function HitsSection({ matches, gaps = [] }: Props): ReactNode {
  if (matches.length === 0 && gaps.length === 0) return null;
  return (
    <Section title="Screening">
      {matches.length > 0 && <MatchTable matches={matches} heading={heading} />}
      <PastCoverageGaps gaps={gaps} />
    </Section>
  );
}

function heading({ screenedValue, side }: Match): ReactNode {
  return (
    <>
      <bdi>{screenedValue}</bdi> {side && <Tag>{inWords(side)}</Tag>}
    </>
  );
}
