import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api, change, queryClient, refreshOnConflict } from '../../api/client';
import { useCan } from '../../api/me';
import { ActionButton } from '../../shared/ActionButton';
import { ConfirmButton } from '../../shared/ConfirmButton';
import { isUnfinished, nameOfRun, type Run } from './run';

export function RunActions({ run }: { run: Run }): ReactNode {
  const navigate = useNavigate();
  const canCancel = useCan('POST /api/v1/transactions/imports/{id}/cancel');
  const canRetry = useCan('POST /api/v1/transactions/imports/{id}/retry');
  const canPurge = useCan('POST /api/v1/transactions/imports/{id}/purge-payload');
  const canDelete = useCan('DELETE /api/v1/transactions/imports/{id}');
  const request = { params: { path: { id: run.id } } };
  const hasFile = run.payloadPurgedAt === null;

  function move(name: 'cancel' | 'retry' | 'purge-payload'): Promise<unknown> {
    const path = `/api/v1/transactions/imports/{id}/${name}` as const;
    return change(api.POST(path, request)).catch(refreshOnConflict);
  }

  async function remove(): Promise<void> {
    await api.DELETE('/api/v1/transactions/imports/{id}', request).catch(refreshOnConflict);
    // Not read again now: this page's run is gone.
    await queryClient.invalidateQueries({ refetchType: 'none' });
    await navigate('/imports', { replace: true });
  }

  if (isUnfinished(run)) {
    return canCancel && <ActionButton label="Cancel run" action={() => move('cancel')} />;
  }
  return (
    <>
      {canRetry && hasFile && run.status !== 'COMPLETED' && (
        <ActionButton label="Retry" action={() => move('retry')} />
      )}
      {canPurge && hasFile && (
        <ConfirmButton
          label="Purge file"
          question={`Purge ${nameOfRun(run)}?`}
          consequence="The file and the errors that quote it are deleted, so the run cannot be retried. Its counts and its payments stay."
          action={() => move('purge-payload')}
        />
      )}
      {canDelete && (
        <ConfirmButton
          label="Delete run"
          question={`Delete the run of ${nameOfRun(run)}?`}
          consequence="The run is deleted, and its file too unless another run has it. The payments that it imported stay."
          action={remove}
        />
      )}
    </>
  );
}
