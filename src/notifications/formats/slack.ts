import type { Message } from './message.js';

/** Names go in `plain_text`, since `*`, `_` and `~` have no escape in Slack's markup. */
export function slackBody({ title, text, organization, link }: Message): object {
  return {
    // What a push notification shows.
    text: escape(`${title}: ${text}`),
    mrkdwn: false,
    parse: 'none',
    unfurl_links: false,
    unfurl_media: false,
    blocks: [
      { type: 'header', text: plain(title) },
      { type: 'section', text: plain(text) },
      {
        type: 'context',
        elements: [
          plain(organization),
          { type: 'mrkdwn', verbatim: true, text: `<${escape(link)}|Open in Maigadi>` },
        ],
      },
    ],
  };
}

function plain(text: string): object {
  return { type: 'plain_text', text: escape(text), emoji: false };
}

/** Unescaped, `<!channel>` in a name would call everyone. */
function escape(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
