import fs from 'node:fs';
import path from 'node:path';
import { simpleParser } from 'mailparser';
import { eventually } from '../support/eventually.js';

/** Waits for a mail to `email` with a link to `page`, and gives the link. */
export function mailedLink(product, email, page) {
  const folder = path.join(product.settings.DATA_DIR, 'mail');
  const pattern = new RegExp(`http\\S+${page}\\?token=[\\w.-]+`);
  return eventually(async () => {
    for (const name of fs.readdirSync(folder).filter((file) => file.endsWith('.eml'))) {
      const mail = await simpleParser(fs.readFileSync(path.join(folder, name)));
      const link = pattern.exec(mail.text)?.[0];
      if (link && mail.to.text.includes(email)) return link;
    }
    throw new Error(`No mail to ${email} links to ${page}.`);
  });
}
