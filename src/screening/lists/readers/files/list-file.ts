import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { ListRefused } from '../list-source.js';
import { unpackedBytes } from './unpacked-bytes.js';

const HEAD_BYTES = 256 * 1024;
const SLICE_BYTES = 16 * 1024;
const WEB_PAGE = /^\s*(<\?xml[^>]*>\s*)?<(!doctype html|html|head|body)\b/i;

export const CUT_SHORT = 'so it is cut short or damaged. Download it again.';

export type Progress = (fraction: number) => void;

export interface ListFile {
  path: string;
  name: string;
  /** The start of the unpacked content, to recognise it by. */
  head: string;
}

export function refusal(file: Pick<ListFile, 'name'>, reasonAndRemedy: string): ListRefused {
  return new ListRefused(`${file.name}: ${reasonAndRemedy}`);
}

/** Reports one stage of a longer job, which spans `from` to `to` of the whole. */
export function stageOf(progress: Progress, from: number, to: number): Progress {
  return (fraction) => progress(from + fraction * (to - from));
}

export async function openListFile(path: string): Promise<ListFile> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile()) {
    const reason = stats
      ? 'it is not a file. Name each file'
      : 'there is no such file. Check the path';
    throw refusal({ name: path }, `${reason}.`);
  }
  const file = { path, name: basename(path), head: '' };
  file.head = await readHead(file);
  if (file.head.trim() === '') {
    throw refusal(file, 'it is empty. Download or save it again.');
  }
  if (WEB_PAGE.test(file.head)) {
    throw refusal(file, 'it is a web page, often a sign of a failed download. Download it again.');
  }
  return file;
}

/** The unpacked content in small slices, with a turn of the event loop after each. */
export async function* readBytes(file: ListFile, progress?: Progress): AsyncGenerator<Buffer> {
  try {
    for await (const chunk of unpackedBytes(file.path, progress)) {
      for (let start = 0; start < chunk.length; start += SLICE_BYTES) {
        yield chunk.subarray(start, start + SLICE_BYTES);
        await setImmediate();
      }
    }
  } catch (error) {
    const cause = (error as Error).message;
    throw refusal(
      file,
      `it cannot be read or unpacked (${cause}). Check it, or download it again.`,
    );
  }
}

/** The content of a file that must be UTF-8, without its byte order mark. */
export async function* readText(file: ListFile, progress?: Progress): AsyncGenerator<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const decode = (bytes?: Buffer): string => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      throw refusal(file, `it holds bytes that are not UTF-8, ${CUT_SHORT}`);
    }
  };
  for await (const bytes of readBytes(file, progress)) {
    yield decode(bytes);
  }
  yield decode();
}

async function readHead(file: ListFile): Promise<string> {
  const decoder = new TextDecoder();
  let head = '';
  for await (const bytes of readBytes(file)) {
    head += decoder.decode(bytes, { stream: true });
    if (head.length >= HEAD_BYTES) {
      break;
    }
  }
  return head;
}
