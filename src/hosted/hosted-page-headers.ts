import type { Response } from 'express';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' blob:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
];

/** Replaces what every other page gets, since this one uses the camera and may be framed. */
export function setPageHeaders(response: Response, embedders: string[]): void {
  const ancestors = embedders.join(' ') || "'none'";
  response.set({
    'Content-Security-Policy': [...POLICY, `frame-ancestors ${ancestors}`].join('; '),
    'Permissions-Policy': 'camera=(self), microphone=(), geolocation=()',
    'Referrer-Policy': 'no-referrer',
    'Cache-Control': 'no-store',
  });
  if (embedders.length > 0) response.removeHeader('X-Frame-Options');
}
