import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { accept, invite } from '../support/accounts.js';
import { eventually } from '../support/eventually.js';
import { tokenOf } from '../support/mailbox.js';
import { useProduct } from '../support/product.js';

const received = [];
let refusals = 1;

const smtp = new SMTPServer({
  disabledCommands: ['STARTTLS'],
  allowInsecureAuth: true,
  disableReverseLookup: true,
  onAuth: ({ username, password }, _session, done) =>
    password === 's3cret' ? done(null, { user: username }) : done(new Error('Wrong password')),
  onData: async (stream, { envelope }, done) => {
    const mail = await simpleParser(stream);
    if (refusals-- > 0) return done(Object.assign(new Error('Try later'), { responseCode: 451 }));
    received.push({ mail, recipients: envelope.rcptTo.map(({ address }) => address) });
    done();
  },
});

const product = useProduct({
  settings: async () => {
    await once(smtp.listen(0, '127.0.0.1'), 'listening');
    return {
      SMTP_URL: `smtp://user:s3cret@127.0.0.1:${smtp.server.address().port}`,
      MAIL_FROM: 'Risk <risk@acme.example>',
    };
  },
});
afterAll(() => new Promise((resolve) => smtp.close(resolve)));

test('mail arrives at a real SMTP server, after a refusal, with names kept as text', async () => {
  const admin = await product.register({ organizationName: 'Ọjà\r\nBcc: spy@example.com' });
  await invite(admin, 'new@example.com');
  await eventually(() => expect(received).toHaveLength(1));

  const [{ mail, recipients }] = received;
  expect([recipients, mail.from.value[0].address, mail.html]).toEqual([
    ['new@example.com'],
    'risk@acme.example',
    false,
  ]);
  expect(mail.text).toContain('"Ọjà Bcc: spy@example.com"');
  await accept(product.url, tokenOf(mail.text)).expect(200);
  expect(product.servers[0].output()).not.toContain('s3cret');
});
