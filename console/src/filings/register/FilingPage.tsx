import { Flex, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { useRead } from '../../api/client';
import { ActionButton } from '../../shared/ActionButton';
import { CopyBlock } from '../../shared/CopyBlock';
import { Details } from '../../shared/Details';
import { LinkButton } from '../../shared/LinkButton';
import { Loaded } from '../../shared/Loaded';
import { Notice } from '../../shared/Notice';
import { Page } from '../../shared/Page';
import { PageLink } from '../../shared/PageLink';
import { Section } from '../../shared/Section';
import { Countdown } from '../deadlines/Countdown';
import { download, type Filing, isFiled, KIND_NAMES } from '../filing';
import { FilingMoves } from './FilingMoves';
import { History, Versions } from './history';
import { StatusTag } from './StatusTag';

const VALIDATIONS = {
  xsd: 'Valid against the XSD that you had uploaded',
  structural: 'Built-in structural checks only: no XSD was uploaded, and no code was checked',
};

export function FilingPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useRead('get', '/api/v1/regulatory-filings/{id}', { params: { path: { id } } });
  const filing = query.data?.data;
  return (
    <Page
      title={filing?.reference ?? 'Filing'}
      description={filing && `${KIND_NAMES[filing.kind]}, version ${filing.version}`}
      actions={filing && <Actions key={filing.id} filing={filing} />}
    >
      <Loaded query={query}>{({ data }) => <FilingView filing={data} />}</Loaded>
    </Page>
  );
}

function Actions({ filing }: { filing: Filing }): ReactNode {
  const { id, caseId, superseded } = filing;
  const correction = caseId ? `/cases/${caseId}/str` : `/filings/${id}/correct`;
  return (
    <>
      {!superseded && !isFiled(filing) && <LinkButton to={correction}>Correct</LinkButton>}
      <ActionButton label="Download" action={() => download(filing)} />
      <FilingMoves filing={filing} />
    </>
  );
}

function FilingView({ filing }: { filing: Filing }): ReactNode {
  const { status, superseded, caseId, deadline, schemaSha256 } = filing;
  return (
    <>
      {superseded && <Notice tone="warn">A later version has replaced this one.</Notice>}
      {!superseded && status === 'REJECTED' && (
        <Notice tone="bad">
          Rejected. A correction is a new version under the same reference.
        </Notice>
      )}
      <Flex gap="md" direction={{ base: 'column', md: 'row' }}>
        <Stack flex={1} miw={0}>
          <Section title="Report">
            <Details
              items={[
                ['Status', <StatusTag status={status} superseded={superseded} />],
                ['Deadline', deadline && <Countdown deadline={deadline} withTime />],
                ['Case', caseId && <PageLink to={`/cases/${caseId}`}>See the case</PageLink>],
                ['Report code', filing.reportCode],
                ['Payments', filing.transactionCount],
                ['File', filing.fileName],
                ['Validation', VALIDATIONS[filing.validation]],
                ['XSD’s SHA-256', schemaSha256],
              ]}
            />
            <Text c="dimmed">The file’s SHA-256. Every download gives the same bytes.</Text>
            <CopyBlock label="SHA-256" text={filing.sha256} />
          </Section>
        </Stack>
        <Stack flex={1} miw={0}>
          <History filing={filing} />
          <Versions filing={filing} />
        </Stack>
      </Flex>
    </>
  );
}
