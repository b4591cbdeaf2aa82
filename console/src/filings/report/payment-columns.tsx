import type { Column } from '../../shared/DataTable';
import { formatMoney } from '../../shared/format';
import { PageLink } from '../../shared/PageLink';
import { Time } from '../../shared/Time';
import type { Payment } from '../filing';

export const PAYMENT_COLUMNS: Column<Payment>[] = [
  {
    title: 'Payment',
    cell: ({ id, externalId }) => (
      <PageLink to={`/transactions/${id}`} display="block" maw="9rem" truncate>
        {externalId}
      </PageLink>
    ),
  },
  { title: 'Time', cell: ({ timestamp }) => <Time value={timestamp} /> },
  { title: 'Sender', cell: ({ senderName }) => senderName },
  { title: 'Receiver', cell: ({ receiverName }) => receiverName },
  {
    title: 'Amount',
    align: 'right',
    cell: ({ amount, currency }) => formatMoney(amount, currency),
  },
];
