import { Checkbox, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api, bodyOf, queryClient, type Schemas } from '../../api/client';
import { Form } from '../../shared/Form';
import { formatNumber } from '../../shared/format';
import { RequiredInput } from '../../shared/inputs';
import { Notice } from '../../shared/Notice';
import { Section } from '../../shared/Section';
import type { ReadRequest } from '../mapping/settings';
import type { Upload } from '../upload/upload';

type Validation = Schemas['Validation'];

interface Props {
  upload: Upload;
  request: ReadRequest;
  validation: Validation;
  /** False while the guardrails on the screen are not those that were checked. */
  isCurrent: boolean;
}

export function StartSection({ upload, request, validation, isCurrent }: Props): ReactNode {
  const navigate = useNavigate();
  const form = useForm({
    initialValues: {
      saveMappingProfile: false,
      mappingProfileName: upload.sourceLabel || upload.file.name,
    },
  });
  const obstacle = isCurrent ? (
    obstacleIn(validation)
  ) : (
    <Text c="dimmed">The guardrails have changed, and must be checked first.</Text>
  );
  const { validRows } = validation;

  async function start(values: typeof form.values): Promise<void> {
    const body = { ...request, ...(values.saveMappingProfile && values) };
    const { data: run } = await bodyOf(api.POST('/api/v1/transactions/imports/runs', { body }));
    await queryClient.invalidateQueries({ refetchType: 'none' });
    await navigate(`/imports/${run.id}`, { replace: true });
  }

  return (
    <Section
      title="Start"
      description="Imported payments make history and alerts, and cannot be removed."
    >
      {obstacle ?? (
        <Form
          form={form}
          onSubmit={start}
          submitLabel={`Import ${formatNumber(validRows)} ${validRows === 1 ? 'row' : 'rows'}`}
          wide
        >
          <Checkbox
            label="Save the mapping as a new profile"
            {...form.getInputProps('saveMappingProfile', { type: 'checkbox' })}
          />
          {form.values.saveMappingProfile && (
            <RequiredInput label="Profile name" {...form.getInputProps('mappingProfileName')} />
          )}
        </Form>
      )}
    </Section>
  );
}

function obstacleIn(validation: Validation): ReactNode {
  const { canImport, validRows, invalidRows, duplicateRows, guardrails } = validation;
  if (canImport)
    return validRows > 0 ? null : (
      <Notice tone="warn">The file has no new, valid row to import.</Notice>
    );
  // Not `blockedReason`, which speaks of the API's settings.
  const { maxInvalidRows = Infinity } = guardrails;
  return (
    <Notice tone="bad">
      {invalidRows > maxInvalidRows
        ? `The file has more invalid rows (${formatNumber(invalidRows)}) than the guardrail allows (${formatNumber(maxInvalidRows)}).`
        : `The file has duplicates (${formatNumber(duplicateRows)}), and the guardrail allows none.`}
    </Notice>
  );
}
