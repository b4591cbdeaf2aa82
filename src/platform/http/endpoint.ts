import { applyDecorators, HttpCode, type Type } from '@nestjs/common';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';

interface EndpointOptions {
  status?: number;
  description?: string;
}

/** Sets a route's success status, 200 unless given, and documents it with its body. */
export function Endpoint(
  summary: string,
  type: Type | [Type],
  { status = 200, description }: EndpointOptions = {},
): MethodDecorator {
  return applyDecorators(
    HttpCode(status),
    ApiOperation({ summary, description }),
    ApiResponse({ status, type, description: 'Success.' }),
  );
}
