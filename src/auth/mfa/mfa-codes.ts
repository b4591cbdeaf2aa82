import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { generateSecret, generateURI, verify } from 'otplib';
import { FieldCipher, type FieldContext } from '../../platform/crypto/field-cipher.js';
import type { PrismaTransaction } from '../../platform/database/database.js';
import type { MfaCredential, User } from '../../platform/database/generated/client.js';
import { ApiError } from '../../platform/http/api-error.js';

const BACKUP_CODES = 10;
/** No characters that are read as one another. */
const BACKUP_ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';
/** One step each way, for a phone whose clock is a little off. */
const CLOCK_TOLERANCE_SECONDS = 30;

export interface Enrolment {
  secret: string;
  otpauthUrl: string;
  backupCodes: string[];
}

/** Makes and checks TOTP and backup codes. The caller holds the user's lock. */
@Injectable()
export class MfaCodes {
  constructor(private readonly cipher: FieldCipher) {}

  async enrol(tx: PrismaTransaction, { id: userId, email }: User): Promise<Enrolment> {
    const secret = generateSecret();
    const backupCodes = Array.from(
      { length: BACKUP_CODES },
      () => `${randomLetters()}-${randomLetters()}`,
    );
    await tx.mfaCredential.deleteMany({ where: { userId } });
    await tx.mfaCredential.create({
      data: {
        userId,
        secret: this.cipher.encrypt(secret, secretContext(userId)),
        backupCodeIndexes: backupCodes.map((code) => this.backupIndex(userId, code)),
      },
    });
    return {
      secret,
      otpauthUrl: generateURI({ issuer: 'Maigadi', label: email, secret }),
      backupCodes,
    };
  }

  /** Accepts a code and makes sure that it never works again. */
  async consume(
    tx: PrismaTransaction,
    userId: string,
    code: string,
    { allowBackup = true } = {},
  ): Promise<void> {
    const credential = await tx.mfaCredential.findUnique({ where: { userId } });
    if (!credential) throw wrongCode();
    const used =
      (await this.useTotp(credential, code)) ?? (allowBackup && this.useBackup(credential, code));
    if (!used) throw wrongCode();
    await tx.mfaCredential.update({ where: { userId }, data: used });
  }

  private async useTotp(
    credential: MfaCredential,
    code: string,
  ): Promise<{ lastStep: number } | undefined> {
    const token = tidy(code);
    if (!/^\d{6}$/.test(token)) return undefined;
    const secret = this.cipher.decrypt(credential.secret, secretContext(credential.userId));
    const result = await verify({ secret, token, epochTolerance: CLOCK_TOLERANCE_SECONDS });
    const step = result.valid && 'timeStep' in result ? result.timeStep : 0;
    return step > credential.lastStep ? { lastStep: step } : undefined;
  }

  private useBackup(
    credential: MfaCredential,
    code: string,
  ): { backupCodeIndexes: string[] } | undefined {
    const index = this.backupIndex(credential.userId, code);
    const left = credential.backupCodeIndexes.filter((other) => other !== index);
    return left.length < credential.backupCodeIndexes.length
      ? { backupCodeIndexes: left }
      : undefined;
  }

  private backupIndex(userId: string, code: string): string {
    return this.cipher.blindIndex(tidy(code), { ownerId: userId, purpose: 'backup code' });
  }
}

function secretContext(userId: string): FieldContext {
  return { ownerId: userId, purpose: 'totp secret' };
}

function randomLetters(): string {
  return Array.from({ length: 5 }, () => BACKUP_ALPHABET[randomInt(BACKUP_ALPHABET.length)]).join(
    '',
  );
}

function tidy(code: string): string {
  return code.replace(/[\s-]/g, '').toLowerCase();
}

function wrongCode(): ApiError {
  return ApiError.unauthenticated(
    'invalid_code',
    'The code is wrong or was used. Try the next one.',
  );
}
