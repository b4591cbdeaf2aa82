import type { XmlElement } from '../../files/xml-element.js';
import { joinParts } from '../../parties/text.js';

export interface Place {
  text: string;
  country: string;
}

interface IdentityDocument {
  label: string;
  value: string;
}

/** What an advanced XML file states ahead of its parties, which then refer to it by id. */
export class References {
  readonly places = new Map<string, Place>();
  readonly documentsByIdentity = new Map<string, IdentityDocument[]>();
  private readonly labels = new Map<string, string>();

  /** The label that an element refers to: `FeatureType` follows its `FeatureTypeID`. */
  label(set: string, element: XmlElement | undefined, attribute = `${set}ID`): string {
    return this.labels.get(`${set} ${element?.attribute(attribute)}`) ?? '';
  }

  addValueSets(sets: XmlElement): void {
    const values = sets.children.flatMap((set) => set.children);
    for (const value of values) {
      this.labels.set(`${value.name} ${value.attribute('ID')}`, value.text());
      if (value.name === 'Country') {
        this.labels.set(`CountryCode ${value.attribute('ID')}`, value.attribute('ISO2'));
      }
    }
    // People and organizations have the subtype "Unknown", and only its parent tells them apart.
    for (const subType of sets.all('PartySubTypeValues/PartySubType')) {
      if (subType.text() === 'Unknown') {
        this.labels.set(
          `PartySubType ${subType.attribute('ID')}`,
          this.label('PartyType', subType),
        );
      }
    }
  }

  addLocation(location: XmlElement): void {
    const country = location.first('LocationCountry');
    const parts = location.all('LocationPart').map((part) => part.text('LocationPartValue/Value'));
    const text = joinParts([...parts, this.label('Country', country)]);
    this.places.set(location.attribute('ID'), {
      text,
      country: this.label('CountryCode', country, 'CountryID') || this.label('Country', country),
    });
  }

  addDocument(document: XmlElement): void {
    const identity = document.attribute('IdentityID');
    const issuer = this.label('Country', document, 'IssuedBy-CountryID');
    const documents = this.documentsByIdentity.get(identity) ?? [];
    documents.push({
      label: this.label('IDRegDocType', document),
      value: joinParts([document.text('IDRegistrationNo'), issuer]),
    });
    this.documentsByIdentity.set(identity, documents);
  }
}
