import type { ListFormat } from '../list-format.js';
import { ofacAdvancedXml } from './ofac/advanced-xml.js';
import { unXml } from './un/un-xml.js';

/** A file is in the first format that recognises it, so the loosest comes last. */
export const LIST_FORMATS: ListFormat[] = [ofacAdvancedXml, unXml];
