// Just enough of the Postgres wire protocol to tell where messages and turns end.
const TERMINATE = 'X'.charCodeAt(0);
const READY_AND_IDLE = Buffer.from('Z\x00\x00\x00\x05I', 'latin1');
const LENGTH_BYTES = 4;

/** Splits a client's bytes into messages. All but the first start with a byte for their type. */
export async function* readMessages(chunks: AsyncIterable<Buffer>): AsyncGenerator<Uint8Array> {
  let pending = Buffer.alloc(0);
  let typeBytes = 0;
  for await (const chunk of chunks) {
    pending = Buffer.concat([pending, chunk]);
    while (pending.length >= typeBytes + LENGTH_BYTES) {
      const size = typeBytes + pending.readUInt32BE(typeBytes);
      if (pending.length < size) break;
      yield new Uint8Array(pending.subarray(0, size));
      pending = pending.subarray(size);
      typeBytes = 1;
    }
  }
}

export function isTerminate(message: Uint8Array): boolean {
  return message[0] === TERMINATE;
}

/** Whether a reply ends by saying that the session is ready and outside any transaction. */
export function isIdle(reply: Buffer): boolean {
  return reply.subarray(-READY_AND_IDLE.length).equals(READY_AND_IDLE);
}
