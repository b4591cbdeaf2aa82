import { Anchor, Button, Group, List, Modal, Stack, Text, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { api, change, type Schemas } from '../api/client';
import { useCan } from '../api/me';
import { Details } from '../shared/Details';
import { Form } from '../shared/Form';
import { Notice } from '../shared/Notice';
import { inWords } from '../shared/words';

type Built = Schemas['BuiltRuleResponse'];

const EXAMPLES = [
  'More than 5 transfers over ₦500k from one account in 10 minutes',
  'Block USSD payments above ₦100k from a new device at night',
  'Flag an account that receives from at least 10 different senders in a day',
];

export function DescribeRuleButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!useCan('POST /api/v1/ai/rules/build')) return null;
  return (
    <>
      <Button variant="default" size="xs" onClick={() => setOpen(true)}>
        Describe a rule
      </Button>
      {isOpen && <DescribeRuleDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function DescribeRuleDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [built, setBuilt] = useState<Built>();
  return (
    <Modal opened onClose={onClose} size="lg" title={<b>Describe a rule</b>}>
      {built ? <Draft built={built} /> : <ScenarioForm onBuilt={setBuilt} onCancel={onClose} />}
    </Modal>
  );
}

function ScenarioForm(props: { onBuilt: (built: Built) => void; onCancel: () => void }): ReactNode {
  const form = useForm({ initialValues: { prompt: '' } });
  const build = async (body: { prompt: string }): Promise<void> =>
    props.onBuilt(await change(api.POST('/api/v1/ai/rules/build', { body })));
  return (
    <Form form={form} onSubmit={build} submitLabel="Make a draft" onCancel={props.onCancel}>
      <Textarea
        label="Scenario"
        description="It becomes a draft, which decides nothing until you make it active."
        rows={3}
        maxLength={2000}
        required
        withAsterisk={false}
        data-autofocus
        {...form.getInputProps('prompt')}
      />
      <Stack gap={4} align="start">
        <Text size="xs" c="dimmed">
          For example
        </Text>
        {EXAMPLES.map((example) => (
          <Anchor
            key={example}
            component="button"
            type="button"
            ta="left"
            onClick={() => form.setFieldValue('prompt', example)}
          >
            {example}
          </Anchor>
        ))}
      </Stack>
    </Form>
  );
}

/** What was assumed is not part of the rule, so it is shown here, before the draft is opened. */
function Draft({ built }: { built: Built }): ReactNode {
  const { rule, summary, assumptions, model, fallbackReason } = built;
  const assumed = (
    <List size="sm" spacing={4}>
      {assumptions.map((assumption, index) => (
        <List.Item key={index}>{assumption}</List.Item>
      ))}
    </List>
  );
  return (
    <Stack gap="sm">
      <Notice tone="good">The draft is saved.</Notice>
      {fallbackReason && <Notice tone="warn">{fallbackReason}</Notice>}
      <Details
        items={[
          ['Rule', summary],
          ['Action', `${inWords(rule.action)}, at severity ${rule.severity}`],
          ['Assumed', assumptions.length > 0 ? assumed : undefined],
          ['Read by', model ? `The language model ${model}` : 'The built-in grammar'],
        ]}
      />
      <Group>
        <Button component={Link} to={`/rules/${rule.id}`} size="xs" autoFocus>
          Open the draft
        </Button>
      </Group>
    </Stack>
  );
}
