import { Flag, OPTIONAL } from '../../platform/http/input/field-types.js';
import { ProfileName } from '../profiles/profile.requests.js';
import { PreviewRequest } from '../uploads/upload.requests.js';

/** With no profile, the settings of the last validation fill what this leaves out. */
export class RunRequest extends PreviewRequest {
  @Flag(OPTIONAL) saveMappingProfile?: boolean;
  @ProfileName(true) mappingProfileName?: string;
}
