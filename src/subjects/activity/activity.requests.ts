import { RiskLevel } from '../../platform/database/generated/enums.js';
import {
  CountryCode,
  Flag,
  Instant,
  Numeric,
  OneOf,
  OPTIONAL,
  Text,
} from '../../platform/http/input/field-types.js';

export class ActivityRequest {
  @Instant({ ...OPTIONAL, description: 'Now, unless given.' }) occurred_at?: string;
}

class DeviceActivityRequest extends ActivityRequest {
  @Text(OPTIONAL) device_id?: string;
  @Text(OPTIONAL) session_id?: string;
  @Text(OPTIONAL) ip_address?: string;
  @Text(OPTIONAL) access_source?: string;
}

export class AccessEventRequest extends DeviceActivityRequest {
  @OneOf(['success', 'failed']) outcome!: 'success' | 'failed';
  @CountryCode(OPTIONAL) country_code?: string;
  @Text(OPTIONAL) failure_reason?: string;
}

export class SecurityEventRequest extends DeviceActivityRequest {
  @OneOf(['password.reset', 'pin.changed']) event_type!: 'password.reset' | 'pin.changed';
  @Text({ ...OPTIONAL, maxLength: 1000 }) reason?: string;
  @Text(OPTIONAL) recipient_email?: string;
  @Text({
    ...OPTIONAL,
    maxLength: 4096,
    description: 'A live credential, so it is dropped unread.',
  })
  reset_url?: string;
}

export class ScreeningEventRequest extends ActivityRequest {
  @Flag({ ...OPTIONAL, description: 'False withdraws an earlier report.' }) sanctions_hit?: boolean;
  @Flag(OPTIONAL) pep_hit?: boolean;
  @Text(OPTIONAL) list_name?: string;
  @Text(OPTIONAL) match_reference?: string;
  @Text({
    ...OPTIONAL,
    description: `${Object.values(RiskLevel).join(', ')} or critical, in any case.`,
  })
  risk_level?: string;
  @Numeric({ ...OPTIONAL, min: 0, max: 100 }) risk_score?: number;
  @Text(OPTIONAL) screening_provider?: string;
}

export class DirectorChangeRequest extends ActivityRequest {
  @OneOf(['added', 'updated', 'removed']) action!: 'added' | 'updated' | 'removed';
  @Text(OPTIONAL) director_id?: string;
  @Text(OPTIONAL) director_name?: string;
  @Text(OPTIONAL) role?: string;
}
