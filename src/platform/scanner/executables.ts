import { fileTypeFromBuffer } from 'file-type';

/** Enough to tell a program, and too little for an archive to be unpacked. */
const HEAD_BYTES = 24;
const SCRIPT_START = /^#! ?\//;
const PROGRAMS: Record<string, string> = {
  exe: 'Windows executable',
  lnk: 'Windows shortcut',
  elf: 'ELF executable',
  macho: 'Mach-O executable',
  class: 'Java class',
  wasm: 'WebAssembly module',
};

/** Names the kind of program that a file is, by its content. */
export async function findExecutable(bytes: Buffer): Promise<string | undefined> {
  const head = bytes.subarray(0, HEAD_BYTES);
  if (SCRIPT_START.test(head.toString('latin1'))) return 'Executable script';
  // It rejects when a format needs more than the head, which no program's does.
  const type = await fileTypeFromBuffer(head).catch(() => undefined);
  return type && PROGRAMS[type.ext];
}
