import { countryCode } from '../../engine/countries.js';
import { control } from '../control.js';

const CALL_FOR_ACTION: Partial<Record<string, string>> = {
  KP: 'North Korea',
  IR: 'Iran',
  MM: 'Myanmar',
};

export const highRiskCountry = control({
  id: 'high_risk_country',
  version: 1,
  name: 'High-risk country',
  purpose:
    'A payment from or to a country under a FATF call for action: North Korea, Iran, Myanmar.',
  family: 'cross_border',
  tier: 'mandatory',
  severity: 50,
  action: 'ALERT',
  needsRate: false,
  parameters: {},
  compile: () => ({
    needs: [],
    test: ({ body }) => {
      const origin = CALL_FOR_ACTION[countryCode(body.originCountry) ?? ''];
      if (origin) return `The payment comes from ${origin}.`;
      const destination = CALL_FOR_ACTION[countryCode(body.destinationCountry) ?? ''];
      return destination && `The payment goes to ${destination}.`;
    },
  }),
});
