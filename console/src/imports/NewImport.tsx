import { type ReactNode, useEffect, useState } from 'react';
import { LinkButton } from '../shared/LinkButton';
import { Page } from '../shared/Page';
import { CheckStep } from './check/CheckStep';
import type { Guardrails } from './check/GuardrailSection';
import { MappingStep } from './mapping/MappingStep';
import { requestFor, type RowError, suggestedSettings } from './mapping/settings';
import { FileSection } from './upload/FileSection';
import type { Upload } from './upload/upload';

interface Props {
  upload: Upload;
  isChecking: boolean;
  onStep: (step: 'map' | 'check') => void;
  onUpload: (upload: Upload) => void;
}

export function NewImport({ upload, isChecking, onStep, onUpload }: Props): ReactNode {
  const [settings, setSettings] = useState(() => suggestedSettings(upload));
  const [guardrails, setGuardrails] = useState<Guardrails>({});
  const [checkErrors, setCheckErrors] = useState<RowError[]>([]);
  // The router keeps the scroll position while the path stays the same.
  useEffect(() => {
    scrollTo(0, 0);
  }, [isChecking]);

  function backToMapping(errors: RowError[]): void {
    setCheckErrors(errors);
    onStep('map');
  }

  return (
    <Page
      title={`Import ${upload.file.name}`}
      description={
        isChecking
          ? 'Step 2 of 2: check every row, then start.'
          : 'Step 1 of 2: confirm the mapping against the preview.'
      }
      actions={<LinkButton to="/imports">Cancel</LinkButton>}
    >
      {isChecking ? (
        <CheckStep
          upload={upload}
          request={requestFor(upload, settings)}
          guardrails={guardrails}
          onGuardrails={setGuardrails}
          onBack={backToMapping}
        />
      ) : (
        <>
          <FileSection upload={upload} onUpload={onUpload} />
          <MappingStep
            upload={upload}
            settings={settings}
            checkErrors={checkErrors}
            onChange={setSettings}
            onDone={() => onStep('check')}
          />
        </>
      )}
    </Page>
  );
}
