import { NumberInput, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, change } from '../api/client';
import { useCan } from '../api/me';
import { type Organization, useOrganization } from '../api/organization';
import { Form } from '../shared/Form';
import { Loaded } from '../shared/Loaded';
import { Page } from '../shared/Page';
import { Section } from '../shared/Section';
import { ScoreScale } from '../transactions/ScoreScale';
import { useSavedForm } from './saved-form';

export function ThresholdsPage(): ReactNode {
  return (
    <Page title="Thresholds" description="A change applies from the next payment." narrow>
      <Loaded query={useOrganization()}>
        {(organization) => <Thresholds organization={organization} />}
      </Loaded>
    </Page>
  );
}

function Thresholds({ organization }: { organization: Organization }): ReactNode {
  const {
    riskThresholdLow,
    riskThresholdMedium,
    riskThresholdHigh,
    highValueTransactionThreshold,
  } = organization;
  const form = useSavedForm({
    riskThresholdLow,
    riskThresholdMedium,
    riskThresholdHigh,
    highValueTransactionThreshold,
  });
  return (
    <Section
      title="Risk score"
      description="Scores run from 0 to 100. Each threshold must be above the one before."
    >
      <Form
        form={form}
        doneMessage="Saved."
        readOnly={!useCan('PATCH /api/v1/orgs/thresholds')}
        onSubmit={(body) => change(api.PATCH('/api/v1/orgs/thresholds', { body }))}
      >
        <ScoreScale thresholds={form.values} />
        <SimpleGrid cols={{ sm: 3 }}>
          <NumberInput
            label="Low"
            description="Opens an alert."
            {...form.getInputProps('riskThresholdLow')}
          />
          <NumberInput
            label="Medium"
            description="Holds the payment for review."
            {...form.getInputProps('riskThresholdMedium')}
          />
          <NumberInput
            label="High"
            description="Blocks the payment."
            {...form.getInputProps('riskThresholdHigh')}
          />
        </SimpleGrid>
        <NumberInput
          label={`High-value amount, in ${organization.baseCurrency}`}
          description="A payment of this much or more raises its score."
          thousandSeparator=","
          maw={360}
          {...form.getInputProps('highValueTransactionThreshold')}
        />
      </Form>
    </Section>
  );
}
