import { Injectable } from '@nestjs/common';
import { Database } from '../platform/database/database.js';
import type { Subject, Transaction } from '../platform/database/generated/client.js';
import { ApiError } from '../platform/http/api-error.js';
import { customerOf, toPayment } from '../rules/engine/payment.js';
import { findLinkedSubjects } from '../subjects/linked-subjects.js';
import { toContext, toRisk } from '../subjects/subject.responses.js';
import { SubjectsService } from '../subjects/subjects.service.js';
import { linkOfStored } from '../transactions/customer-identities.js';
import { bodyOf } from '../transactions/transaction-presenter.js';
import type { Customer, CustomerAccount, CustomerSubject } from './customer.responses.js';

const RECENT_PAYMENTS = 200;
const RECENT = 50;

/** One view of a customer, across both products. It reads other modules' tables and owns none. */
@Injectable()
export class CustomersService {
  constructor(
    private readonly database: Database,
    private readonly subjects: SubjectsService,
  ) {}

  async byCustomerId(organizationId: string, customerId: string): Promise<Customer> {
    const { prisma, sql } = this.database;
    const payments = await prisma.transaction.findMany({
      where: { organizationId, customerId },
      orderBy: { sequence: 'desc' },
      take: RECENT_PAYMENTS,
    });
    const links = [{ externalRef: customerId }, ...payments.map(linkOfStored)];
    const ids = (await findLinkedSubjects(sql, organizationId, links)).flat().map(({ id }) => id);
    const subjects = await prisma.subject.findMany({
      where: { organizationId, id: { in: ids } },
      orderBy: { createdAt: 'asc' },
    });
    if (payments.length + subjects.length === 0) throw ApiError.notFound('customer');
    return this.present(customerId, subjects, accountsOf(payments));
  }

  async bySubjectId(organizationId: string, id: string): Promise<Customer> {
    const subject = await this.database.prisma.subject.findFirst({ where: { organizationId, id } });
    if (!subject) throw ApiError.notFound('subject');
    const customerId = subject.environment === 'production' && subject.externalRef;
    return customerId
      ? this.byCustomerId(organizationId, customerId)
      : this.present(null, [subject], []);
  }

  private async present(
    customerId: string | null,
    subjects: Subject[],
    accounts: CustomerAccount[],
  ): Promise<Customer> {
    const name = subjects[0]?.name ?? accounts[0]?.name ?? null;
    return {
      customerId,
      name,
      accounts,
      subjects: await Promise.all(subjects.map((subject) => this.presentSubject(subject))),
    };
  }

  private async presentSubject(subject: Subject): Promise<CustomerSubject> {
    const { organizationId, id: subjectId, name, environment } = subject;
    const events = await this.database.prisma.subjectEvent.findMany({
      where: { organizationId, subjectId },
      select: { id: true, type: true, summary: true, occurredAt: true },
      orderBy: { occurredAt: 'desc' },
      take: RECENT,
    });
    const riskHistory = (await this.subjects.riskHistory(subject, RECENT)).map(toRisk);
    return { ...toContext(subject), name, environment, riskHistory, events };
  }
}

function accountsOf(newestFirst: Transaction[]): CustomerAccount[] {
  const accounts = new Map<string, CustomerAccount>();
  for (const row of newestFirst) {
    const {
      name,
      accountNumber,
      bankCode = null,
      bankName = null,
    } = customerOf(toPayment(bodyOf(row)));
    const key = JSON.stringify([bankCode, accountNumber]);
    if (!accounts.has(key))
      accounts.set(key, { name, accountNumber, bankCode, bankName, lastUsedAt: row.occurredAt });
  }
  return [...accounts.values()];
}
