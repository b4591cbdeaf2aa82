import { Receiver } from '../../support/receiver.js';

/** Long enough that a fault often finds a callback on its way. */
const ANSWER_AFTER_MS = 100;

/** A callback has arrived only once it is answered, as with a backend that stores it first. */
export class CallbackReceiver extends Receiver {
  accepted = [];
  /** How many stalled callbacks the sender hung up on. */
  abandoned = 0;
  isStalled = false;

  respond = (response) => {
    const request = this.requests.at(-1);
    if (this.isStalled) {
      response.on('close', () => this.abandoned++);
      return;
    }
    setTimeout(() => {
      if (response.destroyed) return;
      this.accepted.push(request);
      response.end();
    }, ANSWER_AFTER_MS);
  };
}
