import type { ListFile } from './files/list-file.js';
import type { ListOptions, ListSource } from './list-source.js';

export interface ListFormat {
  /** Whether the file's content is in this format. */
  recognises(file: ListFile, options: ListOptions): boolean | Promise<boolean>;
  /** Gets every file that it recognised at once, since some lists come as a set. */
  sources(files: ListFile[], options: ListOptions): ListSource[];
}
