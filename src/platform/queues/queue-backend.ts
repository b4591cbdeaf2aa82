export interface JobSender<Data> {
  add(name: string, data: Data): Promise<unknown>;
  getJobCountByTypes(...states: ('waiting' | 'active')[]): Promise<number>;
  close(): Promise<void>;
}

export interface JobWorker {
  close(force?: boolean): Promise<void>;
}

export type JobHandler<Data> = (job: { data: Data }) => Promise<void>;

/** Where BullMQ keeps its jobs. */
export interface QueueBackend {
  readonly isConnected: boolean;
  openSender<Data>(queue: string): JobSender<Data>;
  startWorker<Data>(queue: string, handle: JobHandler<Data>, concurrency: number): JobWorker;
  close(): Promise<void>;
}

/** Attempts and outcomes are kept in Postgres, so a finished job is of no further use. */
export const JOB_OPTIONS = { removeOnComplete: true, removeOnFail: true } as const;
