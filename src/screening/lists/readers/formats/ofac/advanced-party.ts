import type { DateRange } from '../../../../listed-party.js';
import type { XmlElement } from '../../files/xml-element.js';
import { approximately, dateRangeOf, spanOf } from '../../parties/dates.js';
import { PartyDraft } from '../../parties/party-draft.js';
import { joinParts } from '../../parties/text.js';
import type { References } from './advanced-references.js';
import { addFeature, partyTypeOf } from './features.js';

const FAMILY_PARTS = ['Last Name', 'Maiden Name'];
/** These are the surnames of a Spanish name, which has no part called a last name. */
const PARENT_PARTS = ['Patronymic', 'Matronymic'];

export function advancedPartyOf(record: XmlElement, references: References): PartyDraft {
  const type = partyTypeOf(references.label('PartySubType', record.first('Profile')));
  const party = new PartyDraft(record.attribute('FixedRef'), 'sanctions', type);
  party.addDetail('Remarks', record.text('Comment'));
  for (const identity of record.all('Profile/Identity')) {
    addNames(party, identity, references);
    for (const document of references.documentsByIdentity.get(identity.attribute('ID')) ?? []) {
      addFeature(party, document.label, document.value);
    }
  }
  for (const feature of record.all('Profile/Feature')) {
    const label = references.label('FeatureType', feature);
    for (const version of feature.all('FeatureVersion')) {
      addFeatureVersion(party, label, version, references);
    }
  }
  return party;
}

export function dateOf(date: XmlElement | undefined): DateRange | undefined {
  const part = (name: string): number => Number(date?.text(name));
  return dateRangeOf(part('Year'), part('Month'), part('Day'));
}

function addNames(party: PartyDraft, identity: XmlElement, references: References): void {
  const partTypes = new Map<string, string>();
  for (const group of identity.all('NamePartGroups/MasterNamePartGroup/NamePartGroup')) {
    partTypes.set(group.attribute('ID'), references.label('NamePartType', group));
  }
  for (const alias of identity.all('Alias')) {
    const aliasKind = alias.attribute('LowQuality') === 'true' ? 'weak' : 'alias';
    for (const name of alias.all('DocumentedName')) {
      const isLatin = references.label('DocNameStatus', name) === 'Primary Latin';
      const isPrimary = isLatin && alias.attribute('Primary') === 'true';
      party.addName(displayName(name, partTypes), isPrimary ? 'primary' : aliasKind);
    }
  }
}

/** As OFAC prints it: in capitals, but for given names, which follow a comma. */
function displayName(name: XmlElement, partTypes: Map<string, string>): string {
  const parts = name.all('DocumentedNamePart/NamePartValue');
  const typeOf = (part: XmlElement): string =>
    partTypes.get(part.attribute('NamePartGroupID')) ?? '';
  const hasLastName = parts.some((part) => FAMILY_PARTS.includes(typeOf(part)));
  const familyTypes = hasLastName ? FAMILY_PARTS : PARENT_PARTS;
  const family: string[] = [];
  const given: string[] = [];
  for (const part of parts) {
    const isFamily = familyTypes.includes(typeOf(part));
    (isFamily ? family : given).push(part.text());
  }
  if (family.length === 0) {
    return given.join(' ').toUpperCase();
  }
  return joinParts([family.join(' ').toUpperCase(), given.join(' ')]);
}

function addFeatureVersion(
  party: PartyDraft,
  label: string,
  version: XmlElement,
  references: References,
): void {
  const period = version.first('DatePeriod');
  const place = references.places.get(
    version.first('VersionLocation')?.attribute('LocationID') ?? '',
  );
  if (period && label === 'Birthdate') {
    party.addBirthDate(rangeOf(period));
  } else if (period) {
    party.addDetail(label, describeRange(rangeOf(period)));
  } else if (place) {
    party.addCountry(place.country);
    addFeature(party, label === 'Location' ? 'Address' : label, place.text);
  } else {
    const detail = version.first('VersionDetail');
    addFeature(party, label, detail?.text() || references.label('DetailReference', detail));
  }
}

function rangeOf(period: XmlElement): DateRange | undefined {
  const range = spanOf(dateOf(period.first('Start/From')), dateOf(period.first('End/To')));
  return period.first('Start')?.attribute('Approximate') === 'true' ? approximately(range) : range;
}

function describeRange(range: DateRange | undefined): string {
  return joinParts([...new Set([range?.from, range?.to])], ' to ');
}
