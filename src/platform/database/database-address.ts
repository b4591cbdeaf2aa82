import type { EmbeddedKind } from '../config/settings.js';

/** Where the database is, and what is behind the address. */
export class DatabaseAddress {
  constructor(
    readonly url: string,
    readonly kind: EmbeddedKind | 'external',
  ) {}

  /** PGlite serves every connection from one session. See `embedded/pglite-limits.ts`. */
  get isPglite(): boolean {
    return this.kind === 'pglite';
  }
}
