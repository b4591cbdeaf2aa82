import { Checkbox, SimpleGrid } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, change, type Schemas, useRead } from '../api/client';
import { Form } from '../shared/Form';
import { Loaded } from '../shared/Loaded';
import { Section } from '../shared/Section';
import { EVENT_LABELS } from './notifications';

const PATH = '/api/v1/notifications/preferences';

export function EmailPreferences(): ReactNode {
  return (
    <Section
      title="Your email"
      description="Which of the events that concern you are also sent to your address. Your inbox gets them either way."
    >
      <Loaded query={useRead('get', PATH)}>
        {({ data }) => <Choices stored={data.preferences} />}
      </Loaded>
    </Section>
  );
}

function Choices({ stored }: { stored: Schemas['EmailPreference'][] }): ReactNode {
  const form = useForm({
    initialValues: {
      preferences: stored.map(({ eventType, enabled }) => ({ eventType, enabled })),
    },
  });
  return (
    <Form form={form} onSubmit={(body) => change(api.PUT(PATH, { body }))} doneMessage="Saved.">
      <SimpleGrid cols={{ base: 1, sm: 2, lg: 4 }} spacing="xs">
        {stored.map(({ eventType }, index) => (
          <Checkbox
            key={eventType}
            label={EVENT_LABELS[eventType]}
            {...form.getInputProps(`preferences.${index}.enabled`, { type: 'checkbox' })}
          />
        ))}
      </SimpleGrid>
    </Form>
  );
}
