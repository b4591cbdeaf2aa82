import { amountProblem } from '../../platform/money/money.js';
import type { Party } from '../../rules/engine/payment-body.js';
import type { Adapter, Draft, MappingContext } from '../mapping/adapter.js';
import { betweenBanks, unknownAccount, UNNAMED } from '../mapping/parties.js';
import type { Payload } from '../mapping/payload.js';
import { currencyCode, joinWords, instant, majorAmount, notAPayment } from '../mapping/values.js';

const BIC = /^[A-Z0-9]{4}([A-Z]{2})[A-Z0-9]{2}([A-Z0-9]{3})?$/;

export const iso20022: Adapter = {
  key: 'iso20022',
  aliases: ['pacs.008', 'pacs008'],
  summary: 'ISO 20022 pacs.008 credit transfers, as XML or JSON',
  description: 'Any version. Each payment of the message is decided, in major units.',
  supportedCategories: ['TRANSFER'],
  acceptsXml: true,
  examplePayload: {
    FIToFICstmrCdtTrf: {
      GrpHdr: { MsgId: 'BATCH-4415', CreDtTm: '2026-01-14T10:41:27+01:00', NbOfTxs: '1' },
      CdtTrfTxInf: [
        {
          PmtId: { EndToEndId: 'INVOICE-4415', TxId: 'TX-4415' },
          IntrBkSttlmAmt: { Ccy: 'NGN', value: '18750.25' },
          Dbtr: { Nm: 'Tunde Sample' },
          DbtrAcct: { Id: { Othr: { Id: '0044120093' } } },
          DbtrAgt: { FinInstnId: { BICFI: 'SMPLNGLA' } },
          Cdtr: { Nm: 'Ngozi Sample' },
          CdtrAcct: { Id: { Othr: { Id: '0712004413' } } },
          CdtrAgt: { FinInstnId: { ClrSysMmbId: { MmbId: '000014' } } },
        },
      ],
    },
  },
  map(payload, context) {
    const message = payload.holderOf('FIToFICstmrCdtTrf')?.at('FIToFICstmrCdtTrf') ?? payload;
    if (!message.at('GrpHdr', 'CdtTrfTxInf').isPresent) {
      throw notAPayment('A message other than a pacs.008 (FIToFICstmrCdtTrf)');
    }
    const [header, transfers] = [message.at('GrpHdr'), message.at('CdtTrfTxInf').items()];
    if (transfers.length === 0) throw message.at('CdtTrfTxInf').invalid('is required');
    const count = header.at('NbOfTxs');
    if (count.isPresent && Number(count.asText()) !== transfers.length) {
      throw count.invalid(`must equal the number of CdtTrfTxInf, which is ${transfers.length}`);
    }
    const idOf = identifier(header);
    return transfers.map((transfer) => credit(idOf(transfer), header, transfer, context));
  },
};

/** Ids other than a UETR are unique for their sender at best, and may repeat within a message. */
function identifier(header: Payload): (transfer: Payload) => string {
  const uses = new Map<string, number>();
  return (transfer) => {
    const uetr = transfer.text('PmtId.UETR')?.toLowerCase();
    const bank = bankOf(transfer.at('DbtrAgt')) ?? '';
    const reference = transfer.required('PmtId.TxId', 'PmtId.EndToEndId', 'PmtId.UETR');
    const id = uetr ?? `iso20022:${bank}:${header.required('MsgId')}:${reference}`;
    const use = (uses.get(id) ?? 0) + 1;
    uses.set(id, use);
    if (use === 1) return id;
    if (uetr) throw transfer.at('PmtId.UETR').invalid('must not repeat within a message');
    return `${id}#${use}`;
  };
}

function credit(id: string, header: Payload, transfer: Payload, context: MappingContext): Draft {
  const accepted = transfer.at('AccptncDtTm');
  const remittance = transfer.at('RmtInf.Ustrd').items();
  const reference = transfer.text('PmtId.EndToEndId');
  const [sender, receiver] = [partyOf(transfer, 'Dbtr', id), partyOf(transfer, 'Cdtr', id)];
  return {
    id,
    ...money(transfer.at('IntrBkSttlmAmt')),
    channel: 'TRANSFER',
    transactionCategory: 'TRANSFER',
    timestamp: instant(
      accepted.isPresent ? accepted : header.at('CreDtTm'),
      context.timezone ?? context.organizationTimezone,
    ),
    paymentReference: reference === 'NOTPROVIDED' ? undefined : reference,
    paymentRail: 'ISO20022',
    paymentPurposeCode: transfer.text('Purp.Cd', 'Purp.Prtry', 'PmtTpInf.CtgyPurp.Cd'),
    ...betweenBanks(context.own, sender, receiver),
    originCountry: countryOf(transfer, 'Dbtr'),
    destinationCountry: countryOf(transfer, 'Cdtr'),
    metadata: {
      messageId: header.text('MsgId'),
      narration: joinWords(...remittance.map((line) => line.asText())),
      ultimateDebtor: transfer.text('UltmtDbtr.Nm'),
      ultimateCreditor: transfer.text('UltmtCdtr.Nm'),
    },
  };
}

/** The schema allows five decimals. Checking them here names the payment that has too many. */
function money(settled: Payload): { amount: number; currency: string } {
  const amount = majorAmount(settled.child('value').isPresent ? settled.child('value') : settled);
  const currency = currencyCode(settled.at('Ccy', '@Ccy'));
  const problem = amountProblem(amount, currency);
  if (problem) throw settled.invalid(problem);
  return { amount, currency };
}

function partyOf(transfer: Payload, role: 'Dbtr' | 'Cdtr', paymentId: string): Party {
  if (!transfer.at(role).isPresent) throw transfer.at(role).invalid('is required');
  const account = transfer.at(`${role}Acct`).text('Id.IBAN', 'Id.Othr.Id', 'Prxy.Id');
  const agent = transfer.at(`${role}Agt`);
  return {
    name: transfer.text(`${role}.Nm`) ?? UNNAMED,
    accountNumber: account ?? unknownAccount(`${role}:${paymentId}`),
    bankCode: bankOf(agent),
    bankName: agent.text('FinInstnId.Nm'),
  };
}

function bankOf(agent: Payload): string | undefined {
  return agent.at('FinInstnId').text('BICFI', 'BIC', 'ClrSysMmbId.MmbId', 'Othr.Id');
}

/** Where the party's bank is, since that is where the money moves, else where the party is. */
function countryOf(transfer: Payload, role: 'Dbtr' | 'Cdtr'): string | undefined {
  const bic = transfer.at(`${role}Agt.FinInstnId`).text('BICFI', 'BIC');
  return BIC.exec(bic ?? '')?.[1] ?? transfer.text(`${role}.PstlAdr.Ctry`);
}
