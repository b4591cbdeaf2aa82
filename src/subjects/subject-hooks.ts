import { Injectable } from '@nestjs/common';
import type { PrismaTransaction } from '../platform/database/database.js';
import type { Subject } from '../platform/database/generated/client.js';
import type { Hit } from '../screening/hit.js';

export interface HitReviewer {
  /** Puts hits that the subject has not had before in front of an analyst. The subject is locked. */
  reviewNewHits(tx: PrismaTransaction, subject: Subject, hits: Hit[]): Promise<void>;
}

/** Where a higher module registers, so that this one need not import it. */
@Injectable()
export class SubjectHooks {
  hitReviewer?: HitReviewer;
}
