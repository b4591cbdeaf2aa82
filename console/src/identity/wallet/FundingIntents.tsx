import type { ReactNode } from 'react';
import { api, change, refreshOnConflict, type Schemas } from '../../api/client';
import { useCan } from '../../api/me';
import { ConfirmButton } from '../../shared/ConfirmButton';
import { DataTable } from '../../shared/DataTable';
import { formatMinor } from '../../shared/minor-units';
import { Section } from '../../shared/Section';
import { Time } from '../../shared/Time';
import { StateTag } from '../tags';
import { FundingForm } from './FundingForm';

export function FundingIntents({ wallet }: { wallet: Schemas['Wallet'] }): ReactNode {
  const canFund = useCan('POST /api/v1/identity/wallet/funding-intents');
  return (
    <Section
      title="Funding"
      description="An intent tells the operator of a payment. The balance rises only when the operator confirms it."
    >
      <DataTable
        label="Funding intents"
        rows={wallet.fundingIntents}
        empty="No funding intents yet."
        columns={[
          { title: 'Created', cell: (row) => <Time value={row.createdAt} /> },
          {
            title: 'Reference',
            cell: (row) => <span className="wraps">{row.reference ?? '–'}</span>,
          },
          {
            title: 'Amount',
            align: 'right',
            cell: (row) => formatMinor(row.amountMinor, row.currency),
          },
          { title: 'Status', cell: (row) => <StateTag state={row.status} /> },
          canFund && {
            title: 'Actions',
            align: 'right',
            cell: (row) => row.status === 'pending' && <Withdraw intent={row} />,
          },
        ]}
      />
      {canFund && <FundingForm wallet={wallet} />}
    </Section>
  );
}

function Withdraw({ intent }: { intent: Schemas['FundingIntentResponse'] }): ReactNode {
  function withdraw(): Promise<unknown> {
    const params = { path: { id: intent.id } };
    const request = api.POST('/api/v1/identity/wallet/funding-intents/{id}/cancel', { params });
    return change(request).catch(refreshOnConflict);
  }

  return (
    <ConfirmButton
      label="Withdraw"
      question={`Withdraw the intent for ${formatMinor(intent.amountMinor, intent.currency)}?`}
      consequence="The operator can no longer confirm it."
      action={withdraw}
    />
  );
}
