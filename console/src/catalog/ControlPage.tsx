import { Flex, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { NotFoundPage } from '../app/ErrorPages';
import { BacktestPanel } from '../rules/backtests/BacktestPanel';
import { Details } from '../shared/Details';
import { formatNumber, formatShare } from '../shared/format';
import { Loaded } from '../shared/Loaded';
import { Page } from '../shared/Page';
import { PageLink } from '../shared/PageLink';
import { Section } from '../shared/Section';
import { Tag } from '../shared/Tag';
import { inWords } from '../shared/words';
import {
  type Control,
  controlsOf,
  type Performance,
  TIER_MEANINGS,
  useCatalog,
  usePerformance,
} from './catalog';
import { ControlForm } from './ControlForm';
import { ControlState } from './ControlState';

export function ControlPage(): ReactNode {
  const { id } = useParams();
  const query = useCatalog();
  const control = query.data && controlsOf(query.data).find((one) => one.id === id);
  if (query.data && !control) return <NotFoundPage />;
  return (
    <Page
      title={control?.name ?? 'Control'}
      description={control?.description}
      actions={control && <ControlState control={control} />}
    >
      <Loaded query={query}>{() => control && <ControlView key={id} control={control} />}</Loaded>
    </Page>
  );
}

function ControlView({ control }: { control: Control }): ReactNode {
  const { id, tier, family, action, version } = control;
  const familyPath = `/catalog?${new URLSearchParams({ family })}`;
  return (
    <>
      <Flex gap="md" direction={{ base: 'column', md: 'row' }}>
        <Stack flex={5} miw={0}>
          <Section title="Settings" description={TIER_MEANINGS[tier]}>
            <ControlForm control={control} />
          </Section>
        </Stack>
        <Stack flex={3} miw={0}>
          <Section title="Control">
            <Details
              items={[
                ['Tier', inWords(tier)],
                ['Family', <PageLink to={familyPath}>{inWords(family)}</PageLink>],
                ['Action, at most', <Tag>{inWords(action)}</Tag>],
                ['Id', `${id}, version ${version}`],
              ]}
            />
          </Section>
          <Section title="Last 30 days">
            <Loaded query={usePerformance()}>
              {({ data }) => <Figures of={data.find(({ ruleId }) => ruleId === id)} />}
            </Loaded>
          </Section>
        </Stack>
      </Flex>
      <BacktestPanel kind="control" id={id} />
    </>
  );
}

function Figures({ of: figures }: { of: Performance | undefined }): ReactNode {
  return (
    <Details
      items={[
        ['Hits', formatNumber(figures?.hits ?? 0)],
        ['Confirmed alerts', formatNumber(figures?.confirmedAlerts ?? 0)],
        ['False alerts', formatNumber(figures?.falseAlerts ?? 0)],
        ['Open alerts', formatNumber(figures?.openAlerts ?? 0)],
        ['Precision', formatShare(figures?.precision ?? null)],
      ]}
    />
  );
}
