import type { ReactNode } from 'react';
import { api, change, type Schemas } from '../../api/client';
import { useCan } from '../../api/me';
import { LinkButton } from '../../shared/LinkButton';
import { Loaded } from '../../shared/Loaded';
import { Notice } from '../../shared/Notice';
import { Page } from '../../shared/Page';
import { Section } from '../../shared/Section';
import { EntryForm } from '../entry/EntryForm';
import { Fields } from '../entry/Fields';
import { valueAt } from '../entry/paths';
import { useErrand } from '../entry/target';
import { UnsavedGuard } from '../entry/UnsavedGuard';
import { type Setup, useSetup } from '../setup';
import { SchemaSection } from './SchemaSection';
import { CODE_GROUPS, ENTITY_FIELDS, HOUR_FIELDS, OFFICER_FIELDS } from './setting-fields';

export function FilingSettingsPage(): ReactNode {
  const canChange = useCan('PATCH /api/v1/regulatory-filings/settings');
  const errand = useErrand();
  return (
    <Page
      title="Filing settings"
      description={
        canChange
          ? 'Entered once, and used in every report.'
          : 'An admin or a risk lead changes these.'
      }
      actions={errand && <LinkButton to={errand.report}>Back to the report</LinkButton>}
      narrow
    >
      <Loaded query={useSetup()}>
        {({ data }) => <Settings setup={data} readOnly={!canChange} />}
      </Loaded>
    </Page>
  );
}

function Settings({ setup, readOnly }: { setup: Setup; readOnly: boolean }): ReactNode {
  const gaps = useErrand()?.gaps.filter((path) => !valueAt(setup, path));
  const form = { name: 'settings', saved: setup, onSave: save, gaps, readOnly };
  return (
    <UnsavedGuard>
      {Boolean(gaps?.length) && <Notice tone="warn">The report needs the outlined fields.</Notice>}
      <SchemaSection schema={setup.schema} readOnly={readOnly} />
      <Section
        title="Reporting entity"
        description="Your organization, as your regulator has registered it."
      >
        <EntryForm {...form}>
          <Fields of={ENTITY_FIELDS} />
          <Fields title="Reporting officer" of={OFFICER_FIELDS} />
        </EntryForm>
      </Section>
      <Section
        title="Code mappings"
        description="Which of your regulator’s codes stands for what. Take the meanings from its guide."
      >
        <EntryForm {...form}>
          {Object.entries(CODE_GROUPS).map(([title, fields]) => (
            <Fields key={title} title={title} of={fields} />
          ))}
        </EntryForm>
      </Section>
      <Section
        title="Deadlines"
        description="In hours. Check them against the rules that bind you."
      >
        <EntryForm {...form}>
          <Fields of={HOUR_FIELDS} />
        </EntryForm>
      </Section>
    </UnsavedGuard>
  );
}

async function save(body: Schemas['FilingSettingsRequest']): Promise<void> {
  if (Object.keys(body).length === 0) return;
  await change(api.PATCH('/api/v1/regulatory-filings/settings', { body }));
}
