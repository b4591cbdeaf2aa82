import { Injectable, type LoggerService } from '@nestjs/common';
import { destination, type Logger, pino, stdTimeFunctions } from 'pino';
import { Settings } from '../config/settings.js';
import { codeOf, messageOf, reasonOf } from '../operator-error.js';

const FLUSH_BYTES = 8_192;
const FLUSH_MS = 100;

type Fields = Record<string, unknown>;

/** JSON lines on standard output. Callers log ids, and never bodies, headers or URLs. */
@Injectable()
export class Log {
  private readonly logger: Logger;

  constructor(settings: Settings) {
    this.logger = pino(
      {
        level: settings.logLevel,
        base: { pid: process.pid },
        timestamp: stdTimeFunctions.isoTime,
        formatters: { level: (level) => ({ level }) },
        serializers: { error: describeError },
      },
      // A write for every line would cost a busy server more than deciding the payment does.
      destination({ sync: false, minLength: FLUSH_BYTES, periodicFlush: FLUSH_MS }),
    );
  }

  debug(message: string, fields: Fields = {}): void {
    this.logger.debug(fields, message);
  }

  info(message: string, fields: Fields = {}): void {
    this.logger.info(fields, message);
  }

  warn(message: string, fields: Fields = {}): void {
    this.logger.warn(fields, message);
  }

  error(message: string, fields: Fields = {}): void {
    this.logger.error(fields, message);
  }

  /**
   * Call it before exiting. Pino's own last flush retries for ever if nobody reads standard output
   * any more, as after Ctrl-C on a pipeline. This one notices, and Pino then stops writing.
   */
  flush(): Promise<void> {
    return new Promise((resolve) => this.logger.flush(() => resolve()));
  }

  /** For the framework's own messages, which are mostly a list of routes. */
  forNest(): LoggerService {
    return {
      log: (message: unknown) => this.debug(messageOf(message)),
      warn: (message: unknown) => this.warn(messageOf(message)),
      error: (message: unknown) => this.error(messageOf(message)),
    };
  }
}

/** Database errors carry the values of the failing row, so only chosen parts are logged. */
function describeError(error: unknown): Fields {
  if (!(error instanceof Error)) return { message: messageOf(error) };
  const message = reasonOf(error);
  const stack = error.stack?.split('\n').filter((line) => line.startsWith('    at '));
  return { type: error.name, code: codeOf(error), message, stack: stack?.join('\n') };
}
