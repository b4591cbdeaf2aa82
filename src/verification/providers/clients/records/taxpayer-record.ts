import type { TaxpayerRecord } from '../../provider.js';
import type { Fields } from '../fields.js';

export function readTaxpayer(record: Fields | undefined): TaxpayerRecord | undefined {
  const name = record?.text('taxpayer_name');
  if (!record || !name) return undefined;
  return {
    name,
    registrationNumber: record.text('cac_reg_number', 'cac_reg_no'),
    taxOffice: record.text('tax_office'),
  };
}
