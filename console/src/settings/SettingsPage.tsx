import type { ReactNode } from 'react';
import { useOrganization } from '../api/organization';
import { Loaded } from '../shared/Loaded';
import { Page } from '../shared/Page';
import { AccessSettings } from './AccessSettings';
import { CasePolicy } from './CasePolicy';
import { ChallengePolicy } from './ChallengePolicy';
import { EvidenceSettings } from './EvidenceSettings';
import { IdentitySettings } from './IdentitySettings';
import { MoneyAndTime } from './MoneyAndTime';
import { RuleSettings } from './RuleSettings';
import { ScreeningSettings } from './ScreeningSettings';
import { SlaTargets } from './SlaTargets';

export function SettingsPage(): ReactNode {
  return (
    <Page title="Settings" description="These apply to the whole organization." narrow>
      <Loaded query={useOrganization()}>
        {(organization) => (
          <>
            <MoneyAndTime organization={organization} />
            <AccessSettings organization={organization} />
            <RuleSettings organization={organization} />
            <ScreeningSettings organization={organization} />
            <IdentitySettings organization={organization} />
            <EvidenceSettings organization={organization} />
            <SlaTargets organization={organization} />
            <CasePolicy organization={organization} />
            <ChallengePolicy organization={organization} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
