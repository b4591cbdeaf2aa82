import net from 'node:net';

const CHUNK_BYTES = 256 * 1024;
const MAX_ANSWER_LENGTH = 1024;

/** Sends bytes to clamd, and gives its one-line answer. */
export async function instream(url: string, bytes: Buffer, timeoutMs: number): Promise<string> {
  const socket = net.connect(addressOf(url));
  const timer = setTimeout(() => socket.destroy(new Error('it timed out')), timeoutMs);
  try {
    send(socket, bytes);
    return await readAnswer(socket);
  } catch (cause) {
    // A file over clamd's StreamMaxLength often ends here too, as EPIPE.
    throw new Error(`clamd gave no answer: ${(cause as Error).message}`, { cause });
  } finally {
    clearTimeout(timer);
    socket.destroy();
  }
}

function addressOf(url: string): net.NetConnectOpts {
  const { protocol, hostname, port, pathname } = new URL(url);
  if (protocol === 'unix:') return { path: decodeURIComponent(pathname) };
  return { host: hostname.replace(/^\[|\]$/g, ''), port: Number(port) };
}

/** Each chunk follows its length, and a length of zero ends the file. */
function send(socket: net.Socket, bytes: Buffer): void {
  socket.write('zINSTREAM\0');
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    const chunk = bytes.subarray(start, start + CHUNK_BYTES);
    socket.write(lengthPrefix(chunk.length));
    socket.write(chunk);
  }
  socket.write(lengthPrefix(0));
}

function lengthPrefix(length: number): Buffer {
  const prefix = Buffer.alloc(4);
  prefix.writeUInt32BE(length);
  return prefix;
}

async function readAnswer(socket: net.Socket): Promise<string> {
  let answer = '';
  for await (const text of socket.setEncoding('latin1')) {
    answer += text as string;
    const end = answer.indexOf('\0');
    if (end >= 0) return answer.slice(0, end);
    if (answer.length > MAX_ANSWER_LENGTH) throw new Error('it does not speak as clamd does');
  }
  throw new Error('it closed the connection');
}
