/** Collects what a stream of server-sent events sends, until it ends. */
export async function follow(client, path, { url = client.url, headers = {} } = {}) {
  const response = await fetch(`${url}/api/v1${path}`, {
    headers: { cookie: client.cookie, ...headers },
  });
  const stream = {
    text: '',
    events: () => [...stream.text.matchAll(/^data: (.*)\n/gm)].map(([, json]) => JSON.parse(json)),
  };
  const read = async () => {
    for await (const text of response.body.pipeThrough(new TextDecoderStream()))
      stream.text += text;
  };
  return Object.assign(stream, { ended: read() });
}
