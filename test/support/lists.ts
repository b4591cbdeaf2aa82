import fs from 'node:fs';
import path from 'node:path';
import { eventually } from './eventually.js';
import { temporaryFolder } from './product.js';

/** Everyone here is invented. */
export const SANCTIONED = { id: 1, name: 'Zoltan Brakovar', born: '1961-04-09' };
export const PEP_NAME = 'Quintessa Oyelumade';
export const HEX_WALLET = '0xABcdEF0123456789abCDef0123456789AbCdEf01';
export const BASE58_WALLET = 'TXm9kQv3RbT7yWp2LcZ8dHs4NfG6uJe1Aa';

export function listFile(name, content) {
  const file = path.join(temporaryFolder(), name);
  fs.writeFileSync(file, content);
  return file;
}

/** A list in the UN's format. */
export function unXml(people, generated = new Date().toISOString()) {
  const individuals = people.map(
    ({ id, name, born, alias = '', note = '' }) => `
    <INDIVIDUAL>
      <DATAID>${id}</DATAID><REFERENCE_NUMBER>XXi.${id}</REFERENCE_NUMBER>
      <FIRST_NAME>${name}</FIRST_NAME><UN_LIST_TYPE>Test</UN_LIST_TYPE><COMMENTS1>${note}</COMMENTS1>
      <INDIVIDUAL_ALIAS><QUALITY>Good</QUALITY><ALIAS_NAME>${alias}</ALIAS_NAME></INDIVIDUAL_ALIAS>
      ${born ? `<INDIVIDUAL_DATE_OF_BIRTH><TYPE_OF_DATE>EXACT</TYPE_OF_DATE><DATE>${born}</DATE></INDIVIDUAL_DATE_OF_BIRTH>` : ''}
    </INDIVIDUAL>`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<CONSOLIDATED_LIST dateGenerated="${generated}">
  <INDIVIDUALS>${individuals.join('')}</INDIVIDUALS><ENTITIES/>
</CONSOLIDATED_LIST>`;
}

export async function importList(product, name, content, ...flags) {
  const result = await product.run('lists', 'import', listFile(name, content), ...flags);
  expect(result).toMatchObject({ code: 0 });
  return result.stdout;
}

export function importUn(product, people) {
  return importList(product, 'un.xml', unXml(people));
}

export function importPeps(product, names = [PEP_NAME]) {
  const rows = names.map((name) => `${name},Senator`);
  return importList(
    product,
    'peps.csv',
    ['name,position', ...rows, ''].join('\n'),
    '--kind',
    'pep',
  );
}

export function importWallets(product) {
  const rows = [HEX_WALLET, BASE58_WALLET].map(
    (wallet, index) => `${index},Vexmor Exchange ${index},${wallet}`,
  );
  return importList(product, 'wallets.csv', ['id,name,wallet', ...rows, ''].join('\n'));
}

export async function search(client, name, more = {}) {
  return (await client.post('/screening/search', { name, ...more }).expect(200)).body;
}

export async function listOwn(tenant, entry) {
  const body = { reason: 'Confirmed fraud', ...entry };
  return (await tenant.post('/screening/own-entries', body).expect(201)).body.data;
}

/** Waits until every organization's customers have been screened against all changes so far. */
export async function rescreened(product) {
  const behind = `
    SELECT id FROM organizations LEFT JOIN rescreen_marks AS mark ON mark.organization_id = id
    WHERE sanctions_screening AND coalesce(sanctions_version, 0) < (SELECT max(version) FROM list_loads)
      OR coalesce(own_revision, 0) < (
        SELECT max(revision) FROM own_entries
        WHERE organization_id = organizations.id AND removed_at IS NULL)`;
  await eventually(async () => expect(await product.sql(behind)).toEqual([]));
}
