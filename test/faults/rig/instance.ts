import { startServer } from '../../support/server.js';

/** One place behind the load balancer, which a new process fills after each kill. */
export class Instance {
  /** Undefined while it is down. */
  url;
  /** The output of each process that ended without being killed. */
  crashes = [];
  private servers = [];

  constructor(private settings) {}

  async start() {
    const server = await startServer(this.settings);
    this.servers.push(server);
    this.url = server.url;
    server.exited.then(() => {
      if (this.url !== server.url) return;
      this.url = undefined;
      this.crashes.push(server.output().slice(-3000));
    });
  }

  async kill() {
    this.url = undefined;
    await this.servers.at(-1)?.stop('SIGKILL');
  }

  logOf(requestId) {
    const lines = this.servers.flatMap((server) => server.output().split('\n'));
    return lines.filter((line) => line.includes(requestId));
  }
}
