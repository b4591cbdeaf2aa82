const OFAC = 'https://sanctionslistservice.ofac.treas.gov/api/PublicationPreview/exports';

/** Where each publisher serves its list. The EU's token is the public one. */
const OFFICIAL_URLS: ReadonlyMap<string, string> = new Map([
  ['ofac-sdn', `${OFAC}/SDN_ADVANCED.XML`],
  ['ofac-non-sdn', `${OFAC}/CONS_ADVANCED.XML`],
  ['un', 'https://scsanctions.un.org/resources/xml/en/consolidated.xml'],
  [
    'eu',
    'https://webgate.ec.europa.eu/fsd/fsf/public/files/xmlFullSanctionsList_1_1/content?token=dG9rZW4tMjAxNw',
  ],
  ['uk', 'https://sanctionslist.fcdo.gov.uk/docs/UK-Sanctions-List.csv'],
]);

export const OFFICIAL_KEYS: readonly string[] = [...OFFICIAL_URLS.keys()];

export function officialUrl(key: string): string | undefined {
  return OFFICIAL_URLS.get(key);
}
