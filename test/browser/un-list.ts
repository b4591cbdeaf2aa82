import fs from 'node:fs';
import path from 'node:path';
import { temporaryFolder } from '../support/product.js';

function individual({ id, name, alias = '', remarks = '' }) {
  return `<INDIVIDUAL>
    <DATAID>${id}</DATAID>
    <FIRST_NAME>${name}</FIRST_NAME>
    <UN_LIST_TYPE>Invented</UN_LIST_TYPE>
    <COMMENTS1><![CDATA[${remarks}]]></COMMENTS1>
    <NATIONALITY><VALUE>Chad</VALUE></NATIONALITY>
    <INDIVIDUAL_ALIAS><QUALITY>Good</QUALITY><ALIAS_NAME>${alias}</ALIAS_NAME></INDIVIDUAL_ALIAS>
    <INDIVIDUAL_DATE_OF_BIRTH><YEAR>1971</YEAR></INDIVIDUAL_DATE_OF_BIRTH>
  </INDIVIDUAL>`;
}

/** Writes invented people in the UN's format, and gives the file's path. */
export function writeUnList(people, publishedAt = new Date()) {
  const file = path.join(temporaryFolder(), 'un.xml');
  fs.writeFileSync(
    file,
    `<?xml version="1.0" encoding="UTF-8"?>
    <CONSOLIDATED_LIST dateGenerated="${publishedAt.toISOString()}">
      <INDIVIDUALS>${people.map(individual).join('')}</INDIVIDUALS>
    </CONSOLIDATED_LIST>`,
  );
  return file;
}
