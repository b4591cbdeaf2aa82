import { Injectable } from '@nestjs/common';
import { trueTypeOf } from '../artifacts/true-type.js';
import { Database } from '../platform/database/database.js';
import { ApiError } from '../platform/http/api-error.js';
import { Scanner } from '../platform/scanner/scanner.js';
import type { FaceReading } from '../vision/face-reading.js';
import { judgeLiveness, type Move } from '../vision/faces/liveness.js';
import { Vision } from '../vision/vision.js';
import { askMoves, findCapture, MAX_ATTEMPTS, noteFailure, takeMoves } from './captures.js';
import type { Flow } from './flow.js';

const NO_FACE: FaceReading = { count: 0 };

/** The server chooses the head turns and judges them. The page only films. */
@Injectable()
export class LivenessService {
  constructor(
    private readonly database: Database,
    private readonly scanner: Scanner,
    private readonly vision: Vision,
  ) {}

  /** Empty when the tries are used up, which ends the step. */
  async start(flow: Flow): Promise<Move[]> {
    const moves = await askMoves(this.database.prisma, flow);
    if (!moves) await this.skip(flow);
    return moves ?? [];
  }

  /** Giving up proves nothing either way, unless every attempt has failed. */
  async skip(flow: Flow): Promise<void> {
    const capture = await findCapture(this.database.prisma, flow);
    await flow.endLiveness({
      status: (capture?.attempts ?? 0) >= MAX_ATTEMPTS ? 'failed' : 'skipped',
    });
  }

  async answer(flow: Flow, frames: Buffer[]): Promise<void> {
    const { prisma } = this.database;
    for (const frame of frames) await this.checkFrame(frame);
    const { moves } = await takeMoves(prisma, flow);
    const readings = await Promise.all(frames.map((frame) => this.read(frame)));
    // The first frame becomes the selfie, so it must be good enough for one.
    const problem = judgeLiveness(moves as Move[], readings).reason ?? readings[0]?.retake;
    const passed = problem === undefined;
    if (!passed && (await noteFailure(prisma, flow, problem)) < MAX_ATTEMPTS) return;
    const [bytes, face] = [frames[0], readings[0]?.face];
    await flow.endLiveness({
      status: passed ? 'passed' : 'failed',
      front: bytes && face && { bytes, face },
    });
  }

  private async checkFrame(frame: Buffer): Promise<void> {
    const { threat } = await this.scanner.scan(frame).catch(() => {
      throw ApiError.unavailable(
        'scanner_down',
        'The pictures cannot be checked just now. Try again shortly.',
      );
    });
    if (threat || (await trueTypeOf(frame)) !== 'image/jpeg')
      throw ApiError.invalidField('frames', 'must each be a JPEG, in base64');
  }

  private async read(bytes: Buffer): Promise<FaceReading> {
    const analysis = await this.vision.analyse({ kind: 'face', bytes });
    return 'readings' in analysis ? analysis.readings.faces : NO_FACE;
  }
}
