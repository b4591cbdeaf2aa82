import { Button, Modal, Radio, Stack } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { api, change, type Schemas } from '../../api/client';
import { useCan } from '../../api/me';
import { DataTable } from '../../shared/DataTable';
import { Form } from '../../shared/Form';
import { Section } from '../../shared/Section';
import { Tag } from '../../shared/Tag';
import { inWords, splitList } from '../../shared/words';
import { describeOrder, isAnswered, ordersFor, type Provider } from './orders';

type Route = Schemas['ProviderRouteResponse'];

export function ProviderRoutes({
  providers,
  routes,
}: {
  providers: Provider[];
  routes: Route[];
}): ReactNode {
  const canChange = useCan('PUT /api/v1/identity/provider-routes');
  const [changing, setChanging] = useState<Route>();
  return (
    <Section
      title="Order of providers"
      description="The next is tried when one has an outage. One that is not connected is passed over."
    >
      <DataTable
        label="Look-ups"
        rows={routes}
        columns={[
          { title: 'Look-up', cell: ({ lookup }) => inWords(lookup) },
          { title: 'Order', cell: (route) => describeOrder(route.providers, providers) },
          {
            title: 'In production',
            cell: (route) =>
              isAnswered(route.providers, providers) ? (
                <Tag tone="good">Covered</Tag>
              ) : (
                <Tag tone="warn">Coverage gap</Tag>
              ),
          },
          canChange && {
            title: 'Actions',
            align: 'right',
            cell: (route) => (
              <Button
                variant="default"
                size="compact-xs"
                aria-label={`Change ${inWords(route.lookup)}`}
                onClick={() => setChanging(route)}
              >
                Change
              </Button>
            ),
          },
        ]}
      />
      {changing && (
        <OrderDialog
          route={changing}
          providers={providers}
          onClose={() => setChanging(undefined)}
        />
      )}
    </Section>
  );
}

interface DialogProps {
  route: Route;
  providers: Provider[];
  onClose: () => void;
}

function OrderDialog({ route, providers, onClose }: DialogProps): ReactNode {
  const { lookup } = route;
  const form = useForm({ initialValues: { providers: route.providers.join() } });

  async function save(values: typeof form.values): Promise<void> {
    const body = { lookup, providers: splitList(values.providers) };
    await change(api.PUT('/api/v1/identity/provider-routes', { body }));
    onClose();
  }

  return (
    <Modal opened onClose={onClose} title={<b>{inWords(lookup)}</b>}>
      <Form form={form} onSubmit={save} onCancel={onClose}>
        <Radio.Group label="Order" {...form.getInputProps('providers')}>
          <Stack gap="xs" my={6}>
            {ordersFor(lookup, providers).map((order) => (
              <Radio
                key={order.join()}
                value={order.join()}
                label={describeOrder(order, providers)}
              />
            ))}
          </Stack>
        </Radio.Group>
      </Form>
    </Modal>
  );
}
