import { Injectable } from '@nestjs/common';
import { Database } from '../platform/database/database.js';
import type { Price } from '../platform/database/generated/client.js';
import { newId } from '../platform/http/prefixed-id.js';
import type { Priced } from './prices.js';

/** The operator's price list, which holds for every organization. */
@Injectable()
export class PricesService {
  constructor(private readonly database: Database) {}

  list(): Promise<Price[]> {
    return this.database.prisma.price.findMany({ orderBy: [{ checkType: 'asc' }, { id: 'asc' }] });
  }

  async set(priced: Priced, cost: Pick<Price, 'currency' | 'priceMinor'>): Promise<void> {
    await this.database.prisma.price.upsert({
      where: { countryCode_checkType_subjectType: priced },
      create: { id: newId('prc'), ...priced, ...cost },
      update: cost,
    });
  }

  /** False if there was no such price. */
  async remove(priced: Priced): Promise<boolean> {
    const { count } = await this.database.prisma.price.deleteMany({ where: priced });
    return count > 0;
  }
}
