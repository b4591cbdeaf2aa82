import { Field } from '../../platform/http/input/field.js';
import { Each, OPTIONAL, Text, textThat } from '../../platform/http/input/field-types.js';
import { ReadingSettings } from '../reading/settings.requests.js';

const MAX_HEADERS = 1_000;
const header = textThat('text of at most 1,000 characters', (text) => text.length <= 1_000);
const name = textThat(
  'a name of 1 to 255 characters',
  (text) => text.trim() !== '' && text.length <= 255,
);
const delimiter = textThat('a delimiter, such as "," or a tab', (text) => /^.{1,9}$/s.test(text));

export function ProfileName(optional: boolean): PropertyDecorator {
  return Field(name, { optional });
}

export class ProfileChange extends ReadingSettings {
  @ProfileName(true) name?: string;
  @Text({ ...OPTIONAL, description: "Matched against an upload's `sourceLabel`. Empty clears it." })
  sourceKey?: string;
}

/** `mappings` is required. */
export class NewProfile extends ReadingSettings {
  @ProfileName(false) name!: string;
  @Text({ ...OPTIONAL, description: "Matched against an upload's `sourceLabel`." })
  sourceKey?: string;
  @Text({ maxLength: 20_000, description: 'The headers, joined by `|` or commas.' })
  headerSignature!: string;
  @Field(delimiter) delimiter!: string;
  @Each(header, { ...OPTIONAL, maxItems: MAX_HEADERS }) sampleHeaders?: string[];
}
