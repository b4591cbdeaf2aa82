import { Group, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { EnvironmentTag, RiskTag, StateTag } from '../identity/tags';
import { Details } from '../shared/Details';
import { Section } from '../shared/Section';
import { Tag } from '../shared/Tag';
import { Time } from '../shared/Time';
import { inWords } from '../shared/words';
import type { Subject } from './customer';

export function Identity({ subject }: { subject: Subject }): ReactNode {
  const { subjectType, riskScore, riskLevel } = subject;
  const isBusiness = subjectType === 'business';
  return (
    <Section title="Identity" actions={<EnvironmentTag environment={subject.environment} />}>
      <SimpleGrid cols={{ md: 2 }} style={{ alignItems: 'start' }}>
        <Details
          items={[
            ['Name', subject.name],
            ['Type', `${inWords(subjectType)}, ${subject.countryCode}`],
            ['Status', <Standing subject={subject} />],
            [
              'Risk',
              riskLevel ? <RiskTag score={riskScore ?? 0} level={riskLevel} /> : 'Not assessed',
            ],
            ['Reference', subject.externalRef],
            ['Maigadi ID', subject.subjectId],
          ]}
        />
        <Details
          items={[
            ['Last login', reported(subject.lastLoginAt)],
            ['Failed logins in 24 hours', subject.failedLoginsLast24Hours],
            ['Last credential change', reported(subject.lastCredentialChangeAt)],
            ['Last director change', isBusiness ? reported(subject.lastDirectorChangeAt) : null],
          ]}
        />
      </SimpleGrid>
    </Section>
  );
}

function Standing({ subject }: { subject: Subject }): ReactNode {
  return (
    <Group gap={6}>
      <StateTag
        state={subject.subjectType === 'business' ? subject.kybStatus : subject.kycStatus}
      />
      {subject.sanctionsHit && <Tag tone="bad">Sanctions hit</Tag>}
      {subject.pepHit && <Tag tone="warn">PEP hit</Tag>}
    </Group>
  );
}

function reported(instant: string | null): ReactNode {
  return instant ? <Time value={instant} /> : 'None reported';
}
