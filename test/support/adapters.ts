import { randomInt, randomUUID } from 'node:crypto';
import request from 'supertest';

export const CARD_NUMBER = '5399831234567710';

/** A string or a buffer is sent as XML. */
export function forward(tenant, path, body, headers = {}) {
  return request(tenant.url)
    .post(`/api/v1/transactions/adapters/${path}`)
    .set('x-api-key', tenant.apiKey)
    .type(typeof body === 'string' || Buffer.isBuffer(body) ? 'application/xml' : 'json')
    .set(headers)
    .send(body);
}

/** The stored payment, after an event that must be accepted. */
export async function stored(tenant, path, body) {
  const { body: answer } = await forward(tenant, path, body).expect(200);
  return tenant.detail(answer.transactionId);
}

export function digits(length) {
  return Array.from({ length }, () => randomInt(10)).join('');
}

export function paystackCharge(details = {}) {
  const customer = { customer_code: `CUS_${digits(8)}`, first_name: null, last_name: null };
  const basics = { amount: 1_875_025, currency: 'NGN', channel: 'card', metadata: 0, customer };
  const data = { reference: randomUUID(), paid_at: '2026-01-14T09:41:27.000Z', ...basics };
  return { event: 'charge.success', data: { ...data, ...details } };
}

export function paystackTransfer(event, reference, details = {}) {
  const account = { account_number: '0044120093', account_name: null, bank_code: '058' };
  const recipient = { name: 'Tunde Sample', details: account };
  const data = { reference, amount: 500_050, currency: 'NGN', recipient, session: { id: null } };
  return { event, data: { ...data, created_at: '2026-01-14T09:41:27.000Z', ...details } };
}

export function nipFields(details = {}) {
  return {
    SessionID: `000013260114104127${digits(12)}`,
    DestinationInstitutionCode: '000014',
    ChannelCode: '8',
    OriginatorAccountName: 'Tunde Sample',
    OriginatorAccountNumber: `00${digits(8)}`,
    BeneficiaryAccountName: 'Ngozi Sample',
    BeneficiaryAccountNumber: `07${digits(8)}`,
    Amount: '18750.25',
    ...details,
  };
}

export function nipXml(fields, root = 'FTSingleCreditRequest') {
  const elements = Object.entries(fields).map(([name, text]) => `<${name}>${text}</${name}>`);
  return `<${root}>${elements.join('\n')}</${root}>`;
}

export function pacs008(transfers, { id = randomUUID(), count = transfers.length } = {}) {
  const party = (role, name, bic) => `
    <p:${role}><p:Nm>${name}</p:Nm></p:${role}>
    <p:${role}Acct><p:Id><p:IBAN>XX00${name.length}</p:IBAN></p:Id></p:${role}Acct>
    <p:${role}Agt><p:FinInstnId><p:BIC>${bic}</p:BIC></p:FinInstnId></p:${role}Agt>`;
  const transfer = ({ amount, reference = 'NOTPROVIDED' }) => `
    <p:CdtTrfTxInf><p:PmtId><p:EndToEndId>${reference}</p:EndToEndId></p:PmtId>
    <p:IntrBkSttlmAmt Ccy="NGN">${amount}</p:IntrBkSttlmAmt>
    ${party('Dbtr', 'O&apos;Neil &amp; Sons', 'SMPLNGLA')}
    ${party('Cdtr', '<![CDATA[Ọláyínká]]>', 'SMPLGHAC')}</p:CdtTrfTxInf>`;
  return `\ufeff<?xml version="1.0" encoding="UTF-8"?>
    <p:Document xmlns:p="urn:iso:std:iso:20022:tech:xsd:pacs.008.001.02"><p:FIToFICstmrCdtTrf>
    <p:GrpHdr><p:MsgId>${id}</p:MsgId><p:CreDtTm>2026-01-14T10:41:27</p:CreDtTm>
    <p:NbOfTxs>${count}</p:NbOfTxs></p:GrpHdr>
    ${transfers.map(transfer).join('')}</p:FIToFICstmrCdtTrf></p:Document>`;
}

export function cardMessage(details = {}) {
  const payment = { 0: '0200', 2: CARD_NUMBER, 3: 0, 4: '000001875025', 49: '566' };
  const trace = { 7: '0114094127', 11: digits(6), 37: digits(12) };
  const place = { 41: 'TERM0001', 42: 'SHOP1  ', 43: 'SAMPLE FUEL STATION    WUSE         FCNG' };
  return { ...payment, ...trace, ...place, ...details };
}
