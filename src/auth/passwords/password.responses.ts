import { ApiProperty } from '@nestjs/swagger';
import { ApiId, ApiNullable, ApiOneOf, SuccessResponse } from '../../platform/http/responses.js';

export class ResetRequestedResponse extends SuccessResponse {
  @ApiNullable(String, 'Always null: the link goes by mail.') resetUrl!: null;
}

export class ResetOwnerResponse {
  @ApiProperty() email!: string;
}

class Account extends ResetOwnerResponse {
  @ApiId() id!: string;
  @ApiOneOf(['active']) status!: 'active';
}

class AccountData {
  @ApiProperty() account!: Account;
}

export class AccountResetResponse {
  @ApiProperty() data!: AccountData;
}
