import fs from 'node:fs';
import path from 'node:path';
import { simpleParser } from 'mailparser';
import { eventually } from './eventually.js';

const taken = new Set();
const parsed = new Map();

/** The mail that the product has written for an address, oldest first. */
export async function mailFor(product, address) {
  const folder = path.join(product.settings.DATA_DIR, 'mail');
  const names = fs.existsSync(folder) ? fs.readdirSync(folder).sort() : [];
  const files = names
    .filter((name) => name.endsWith('.eml'))
    .map((name) => path.join(folder, name));
  for (const file of files) {
    if (!parsed.has(file)) parsed.set(file, await simpleParser(fs.readFileSync(file)));
  }
  return files.map((file) => parsed.get(file)).filter((mail) => mail.to.text === address);
}

export function tokenOf(text) {
  return /\?token=(\w+)/.exec(text)[1];
}

/** Waits for a mail with a link to that page, which no earlier call has taken. */
export function mailedToken(product, address, page) {
  return eventually(async () => {
    const links = (await mailFor(product, address)).filter(({ text }) =>
      text.includes(`/${page}?`),
    );
    const token = links.map(({ text }) => tokenOf(text)).find((one) => !taken.has(one));
    if (!token) throw new Error(`No new link to ${page} for ${address}`);
    taken.add(token);
    return token;
  });
}
