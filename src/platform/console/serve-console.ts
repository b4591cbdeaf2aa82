import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { parse as parseCookies } from 'cookie';
import express, { type Request, type RequestHandler, type Response } from 'express';
import { LOGIN_COOKIE } from '../http/access.js';
import { PRODUCT_ROOT } from '../product.js';
import { styleNonceOf } from './style-nonce.js';

export const CONSOLE_FOLDER = path.join(PRODUCT_ROOT, 'console/dist');
const SERVER_PATH = /^\/(api|v1|verify|health|docs|openapi\.json)(\/|$)/i;
const FILE_PATH = /^\/assets\/|^\/[^/]*\.\w+$/;

/** Serves the console's files, and its page for every path that is not the server's own. */
export function serveConsole(): RequestHandler {
  const files = express.static(CONSOLE_FOLDER, {
    index: false,
    redirect: false,
    setHeaders: setCaching,
  });
  return (request, response, next) => {
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    if (!isRead || SERVER_PATH.test(request.path)) next();
    else if (isFileRequest(request)) files(request, response, next);
    else sendPage(request, response).catch(next);
  };
}

function isFileRequest(request: Request): boolean {
  return FILE_PATH.test(request.path) && request.path !== '/index.html';
}

function setCaching(response: Response, file: string): void {
  const isNamedByHash = path.basename(path.dirname(file)) === 'assets';
  const caching = isNamedByHash ? 'public, max-age=31536000, immutable' : 'no-cache';
  response.setHeader('Cache-Control', caching);
}

async function sendPage(request: Request, response: Response): Promise<void> {
  const template = await readFile(path.join(CONSOLE_FOLDER, 'index.html'), 'utf8');
  // Scripts cannot see the cookie. Saying that there is none saves a request that must fail.
  const hasCookie = LOGIN_COOKIE in parseCookies(request.headers.cookie ?? '');
  const page = template
    .replace('{{styleNonce}}', styleNonceOf(response))
    .replace('{{hasLoginCookie}}', String(hasCookie));
  response.set('Cache-Control', 'no-store').type('html').send(page);
}
