import type { ReactNode } from 'react';
import { type Schemas, useRead } from '../../api/client';
import { type Column, DataTable } from '../../shared/DataTable';
import { Loaded } from '../../shared/Loaded';
import { formatMinor } from '../../shared/minor-units';
import { Page } from '../../shared/Page';
import { Section } from '../../shared/Section';
import { inWords } from '../../shared/words';
import { FundingIntents } from './FundingIntents';
import { Ledger } from './Ledger';

const ANY = '*';

const BALANCE_COLUMNS: Column<Schemas['WalletAccountResponse']>[] = [
  { title: 'Currency', cell: ({ currency }) => currency },
  {
    title: 'Available',
    align: 'right',
    cell: (row) => formatMinor(row.availableBalanceMinor, row.currency),
  },
  {
    title: 'Reserved',
    align: 'right',
    cell: (row) => formatMinor(row.reservedBalanceMinor, row.currency),
  },
];

const PRICE_COLUMNS: Column<Schemas['PriceResponse']>[] = [
  { title: 'Check', cell: ({ checkType }) => inWords(checkType) },
  { title: 'Country', cell: ({ countryCode }) => (countryCode === ANY ? 'Any' : countryCode) },
  {
    title: 'Subject',
    cell: ({ subjectType }) => (subjectType === ANY ? 'Any' : inWords(subjectType)),
  },
  { title: 'Price', align: 'right', cell: (row) => formatMinor(row.priceMinor, row.currency) },
];

export function WalletPage(): ReactNode {
  return (
    <Page title="Wallet" description="It pays for production checks. The sandbox is free." narrow>
      <Loaded query={useRead('get', '/api/v1/identity/wallet')}>
        {({ data: wallet }) => (
          <>
            <Section
              title="Balances"
              description="A check’s price is reserved while it runs, and released if it gives no result."
            >
              <DataTable
                label="Balances"
                rows={wallet.accounts}
                columns={BALANCE_COLUMNS}
                empty="Nothing has been paid in yet."
              />
            </Section>
            <FundingIntents wallet={wallet} />
            <Section title="Prices" description="The operator of this installation sets them.">
              <DataTable
                label="Prices"
                rows={wallet.prices}
                columns={PRICE_COLUMNS}
                empty="No prices are set, so the wallet is not charged."
              />
            </Section>
            <Ledger />
          </>
        )}
      </Loaded>
    </Page>
  );
}
