import { Controller, Get } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { Database } from '../database/database.js';
import { Public } from '../http/access.js';
import { Endpoint } from '../http/endpoint.js';
import { ApiOneOf } from '../http/responses.js';
import { Queues } from '../queues/queues.js';

class LivenessResponse {
  @ApiProperty({ example: 'ok' }) status!: string;
}

class ReadinessResponse {
  @ApiOneOf(['ok', 'degraded']) status!: string;
  @ApiOneOf(['up']) database!: string;
  @ApiOneOf(['up', 'down']) queues!: string;
}

@Controller('health')
export class HealthController {
  constructor(
    private readonly database: Database,
    private readonly queues: Queues,
  ) {}

  @Get('live')
  @Public()
  @Endpoint('Whether the process is running', LivenessResponse)
  live(): LivenessResponse {
    return { status: 'ok' };
  }

  @Get('ready')
  @Public()
  @Endpoint('Whether payments can be decided', ReadinessResponse, {
    description: '503 without the database. Without the queues it is 200 and `degraded`.',
  })
  async ready(): Promise<ReadinessResponse> {
    await this.database.sql.query('SELECT 1');
    return this.queues.isConnected
      ? { status: 'ok', database: 'up', queues: 'up' }
      : { status: 'degraded', database: 'up', queues: 'down' };
  }
}
