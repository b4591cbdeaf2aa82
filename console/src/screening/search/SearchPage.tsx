import { NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import { api, bodyOf, type Schemas } from '../../api/client';
import { Form } from '../../shared/Form';
import { RequiredInput } from '../../shared/inputs';
import { Page } from '../../shared/Page';
import { choicesOf, withoutBlanks } from '../../shared/words';
import { type Search, SearchResults } from './SearchResults';

const TYPES = [
  { value: '', label: 'Any' },
  ...choicesOf(['person', 'company', 'vessel', 'aircraft']),
];

export function SearchPage(): ReactNode {
  const [params, setParams] = useSearchParams();
  const [search, setSearch] = useState<Search>();
  const form = useForm({
    initialValues: {
      name: '',
      type: TYPES.find(({ value }) => value === params.get('type'))?.value ?? '',
      dateOfBirth: '',
      countryCode: params.get('countryCode') ?? '',
    },
  });

  async function find(values: typeof form.values): Promise<void> {
    const { name, type } = values;
    const dateOfBirth = values.dateOfBirth.trim() || undefined;
    const countryCode = values.countryCode.trim().toUpperCase();
    // If this search fails, the answer to the last one must not pass for its own.
    setSearch(undefined);
    const filters = withoutBlanks({ type, countryCode });
    // The name and the birth date stay out of the URL, and so out of histories and logs.
    setParams(filters, { replace: true });
    const request = { name, dateOfBirth, ...filters } as Schemas['SearchRequest'];
    const response = await bodyOf(api.POST('/api/v1/screening/search', { body: request }));
    setSearch({ request, response });
  }

  return (
    <Page title="Search the lists" description="Finds a name on the loaded lists and on your own.">
      <Form form={form} onSubmit={find} submitLabel="Search">
        <SimpleGrid cols={{ sm: 2, lg: 4 }} spacing="sm">
          <RequiredInput
            label="Name"
            autoComplete="off"
            autoFocus
            {...form.getInputProps('name')}
          />
          <NativeSelect label="Type" data={TYPES} {...form.getInputProps('type')} />
          <TextInput
            label="Birth date"
            placeholder="YYYY-MM-DD, YYYY-MM or YYYY"
            autoComplete="off"
            {...form.getInputProps('dateOfBirth')}
          />
          <TextInput
            label="Country"
            placeholder="Two letters, such as NG"
            autoComplete="off"
            {...form.getInputProps('countryCode')}
          />
        </SimpleGrid>
      </Form>
      {search && <SearchResults {...search} />}
    </Page>
  );
}
