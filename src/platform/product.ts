import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** The folder of the checkout or of the installed package. */
export const PRODUCT_ROOT: string = fileURLToPath(new URL('../..', import.meta.url));

const manifest = readFileSync(path.join(PRODUCT_ROOT, 'package.json'), 'utf8');

export const PRODUCT_VERSION: string = (JSON.parse(manifest) as { version: string }).version;
