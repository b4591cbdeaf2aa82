import { Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import { useCan } from '../api/me';
import { Page } from '../shared/Page';
import { NewImport } from './NewImport';
import { ProfileList } from './profiles/ProfileList';
import { RunList } from './runs/RunList';
import type { Upload } from './upload/upload';
import { UploadSection } from './upload/UploadSection';

/** The step is in the URL, so that the back button works. The upload, with its rows, is not. */
export function ImportsPage(): ReactNode {
  const [upload, setUpload] = useState<Upload>();
  const [params, setParams] = useSearchParams();
  const step = params.get('step');
  const canImport = useCan('POST /api/v1/transactions/imports/inspect');

  function begin(uploaded: Upload): void {
    setUpload(uploaded);
    setParams({ step: 'map' });
  }

  if (!canImport) {
    return (
      <Page title="Imports">
        <Text c="dimmed">Your role cannot see imports.</Text>
      </Page>
    );
  }
  if (upload && step) {
    return (
      <NewImport
        key={upload.uploadToken}
        upload={upload}
        isChecking={step === 'check'}
        onStep={(next) => setParams({ step: next })}
        onUpload={setUpload}
      />
    );
  }
  return (
    <Page
      title="Imports"
      description="Load payments from a CSV file. They are scored in time order, as if they had been posted."
    >
      <UploadSection onUpload={begin} />
      <RunList />
      <ProfileList />
    </Page>
  );
}
