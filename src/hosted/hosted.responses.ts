import { ApiProperty } from '@nestjs/swagger';
import { ApiNullable, ApiOneOf } from '../platform/http/responses.js';
import { type Move, MOVES } from '../vision/faces/liveness.js';
import { type Flow, type Progress, STEPS } from './flow.js';

export class HostedState {
  @ApiProperty({ type: String, enum: ['verification', 'payment'] }) kind!: Flow['kind'];
  @ApiProperty() organizationName!: string;
  @ApiOneOf(STEPS, '`done` says nothing of the result.') step!: Progress['step'];
  @ApiNullable(String, 'Why the last try at this step did not do.') retake!: string | null;
  @ApiProperty({ type: 'integer' }) livenessAttemptsLeft!: number;
  @ApiProperty({ type: [String] }) embedOrigins!: string[];
}

export class HeadTurns {
  @ApiProperty({
    type: String,
    isArray: true,
    enum: MOVES,
    description: 'Empty when no try is left: read the state again.',
  })
  moves!: Move[];
}
