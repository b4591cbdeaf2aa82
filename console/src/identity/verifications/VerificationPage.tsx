import { Flex, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { useRead } from '../../api/client';
import { HitsSection } from '../../screening/hits/HitsSection';
import { matchesOfVerification } from '../../screening/hits/match';
import { Loaded } from '../../shared/Loaded';
import { Page } from '../../shared/Page';
import { inWords } from '../../shared/words';
import { Assessment } from './Assessment';
import { CheckSection } from './checks/CheckSection';
import { EvidenceSection } from './evidence/EvidenceSection';
import { ReviewButtons } from './ReviewButtons';
import { AnalystDecision, Consent, Submitted, Summary } from './side-sections';
import { PENDING_REFRESH_MS, titleOf, type Verification } from './verification';
import { VerificationNotices } from './VerificationNotices';

export function VerificationPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useRead(
    'get',
    '/api/v1/identity/verifications/{id}',
    { params: { path: { id } } },
    { refetchInterval: ({ state }) => state.data?.data.status === 'pending' && PENDING_REFRESH_MS },
  );
  const known = query.data?.data;
  return (
    <Page
      title={known ? titleOf(known) : 'Verification'}
      description={known && `${inWords(known.subjectType)} verification`}
      actions={known && <ReviewButtons key={known.id} verification={known} />}
    >
      <Loaded query={query}>
        {({ data }) => <VerificationView key={data.id} verification={data} />}
      </Loaded>
    </Page>
  );
}

function VerificationView({ verification }: { verification: Verification }): ReactNode {
  return (
    <>
      <VerificationNotices verification={verification} />
      <Flex gap="md" direction={{ base: 'column', md: 'row' }}>
        <Stack flex={5} miw={0}>
          <Assessment verification={verification} />
          <HitsSection matches={matchesOfVerification(verification)} />
          <EvidenceSection verification={verification} />
          {verification.verification.result.checks.map((check) => (
            <CheckSection key={check.type} check={check} />
          ))}
        </Stack>
        <Stack flex={3} miw={0}>
          <AnalystDecision verification={verification} />
          <Summary verification={verification} />
          <Submitted verification={verification} />
          <Consent verification={verification} />
        </Stack>
      </Flex>
    </>
  );
}
