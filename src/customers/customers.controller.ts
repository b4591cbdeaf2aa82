import { Controller, Get, Query } from '@nestjs/common';
import { Caller, type Member, RequireLogin } from '../platform/http/access.js';
import { ApiError } from '../platform/http/api-error.js';
import { Endpoint } from '../platform/http/endpoint.js';
import { OPTIONAL, Text } from '../platform/http/input/field-types.js';
import { CustomerResponse } from './customer.responses.js';
import { CustomersService } from './customers.service.js';

class CustomerQuery {
  @Text({ ...OPTIONAL, maxLength: 2000 }) customerId?: string;
  @Text(OPTIONAL) subjectId?: string;
}

@Controller('api/v1/customer')
export class CustomersController {
  constructor(private readonly customers: CustomersService) {}

  @Get()
  @RequireLogin()
  @Endpoint(
    "A customer's identity, risk history and accounts, by either of its ids",
    CustomerResponse,
  )
  async read(
    @Caller() { organizationId }: Member,
    @Query() { customerId, subjectId }: CustomerQuery,
  ): Promise<CustomerResponse> {
    if (customerId) return { data: await this.customers.byCustomerId(organizationId, customerId) };
    if (subjectId) return { data: await this.customers.bySubjectId(organizationId, subjectId) };
    throw ApiError.invalidField('customerId', 'is required, unless subjectId is given');
  }
}
