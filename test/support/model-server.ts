import { afterEach } from '@jest/globals';
import { Receiver } from './receiver.js';

export const MODEL_KEY = 'key-of-the-stand-in';

export function completion(content, finish_reason = 'stop') {
  return JSON.stringify({ choices: [{ finish_reason, message: { role: 'assistant', content } }] });
}

/** A stand-in for an OpenAI-compatible server, on loopback. It says what a test tells it to. */
export class ModelServer extends Receiver {
  async settings() {
    await this.start();
    const LLM_URL = `http://127.0.0.1:${this.port}/v1/`;
    return { LLM_URL, LLM_MODEL: 'stand-in', LLM_API_KEY: MODEL_KEY };
  }

  get lastBody() {
    return JSON.parse(this.requests.at(-1).bytes);
  }

  /** `write` takes the data of a question, and gives text or an object to send as JSON. */
  answers(write) {
    this.respond = (response) => {
      const answer = write(JSON.parse(this.lastBody.messages[1].content));
      response.end(completion(typeof answer === 'string' ? answer : JSON.stringify(answer)));
    };
  }
}

export function useModelServer() {
  const server = new ModelServer();
  afterEach(() => void server.requests.splice(0));
  return server;
}
