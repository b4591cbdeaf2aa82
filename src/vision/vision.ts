import { type ChildProcess, fork } from 'node:child_process';
import os from 'node:os';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Mutex } from 'async-mutex';
import { MINUTE_MS } from '../platform/time/durations.js';
import type { Analysis, VisionReply, VisionTask } from './analysis.js';

const ENTRY = new URL('vision-process.js', import.meta.url);
const TASK_TIMEOUT_MS = 2 * MINUTE_MS;
/** Payments get the processor first, and a busy machine still reads documents. */
const NICENESS = 5;
const IDLE_MS = 15 * MINUTE_MS;

/**
 * Runs the models in a process of their own, started on first use. A file that crashes or hangs it
 * fails alone, payments keep the processor first, and the memory goes back when it has been idle.
 */
@Injectable()
export class Vision implements OnModuleDestroy {
  private readonly turn = new Mutex();
  private child?: ChildProcess;
  private idle?: NodeJS.Timeout;
  private isStopping = false;

  analyse(task: VisionTask): Promise<Analysis> {
    // Faces are quick, and someone is often waiting in front of a camera.
    const priority = task.kind === 'face' ? 1 : 0;
    return this.turn.runExclusive(async () => {
      clearTimeout(this.idle);
      const reply = await this.ask(task).finally(() => {
        this.idle = setTimeout(() => this.stop(), IDLE_MS).unref();
      });
      if ('fault' in reply) throw new Error(`The image could not be analysed: ${reply.fault}`);
      return reply;
    }, priority);
  }

  onModuleDestroy(): void {
    this.isStopping = true;
    this.stop();
  }

  private ask(task: VisionTask): Promise<VisionReply> {
    if (this.isStopping) return Promise.reject(new Error('The server is stopping.'));
    const child = (this.child ??= this.start());
    return new Promise((resolve) => {
      const timer = setTimeout(() => child.kill('SIGKILL'), TASK_TIMEOUT_MS).unref();
      const onExit = (): void => finish({ fault: 'its process ended, or took too long.' });
      const finish = (reply: VisionReply): void => {
        clearTimeout(timer);
        child.off('message', finish).off('close', onExit);
        resolve(reply);
      };
      child.once('message', finish).once('close', onExit).send(task);
    });
  }

  /** It reads strangers' files, so it is given none of the server's secrets. */
  private start(): ChildProcess {
    const env = { ORT_DISABLE_TELEMETRY: '1' };
    const child = fork(ENTRY, {
      env,
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    const forget = (): void => {
      if (this.child === child) this.child = undefined;
    };
    if (child.pid) os.setPriority(child.pid, Math.max(os.getPriority(), NICENESS));
    return child.on('error', forget).on('close', forget);
  }

  private stop(): void {
    this.child?.kill('SIGKILL');
    this.child = undefined;
  }
}
