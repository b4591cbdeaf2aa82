import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { jest } from '@jest/globals';
import { writeBehind } from './write-behind.js';

const KILOBYTE = 1024;
let folder;
let flushed;
let lostWrites;
let end;

beforeEach(() => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'write-behind-'));
  [flushed, lostWrites] = [[], []];
  jest.spyOn(fs, 'fdatasyncSync').mockImplementation((descriptor) => {
    flushed.push(fs.fstatSync(descriptor).size / KILOBYTE);
  });
  jest.useFakeTimers();
  for (const name of ['busy', 'slow', 'dropped']) grow(name, 1000);
  end = writeBehind(folder, (error) => lostWrites.push(error.message));
  nextRound();
});

afterEach(() => {
  end();
  jest.useRealTimers();
  jest.restoreAllMocks();
  fs.rmSync(folder, { recursive: true, force: true });
});

const nextRound = () => jest.runOnlyPendingTimers();

function grow(name, kilobytes) {
  fs.appendFileSync(path.join(folder, name), Buffer.alloc(kilobytes * KILOBYTE));
}

test('a file is flushed once it has grown by enough, at once or little by little', () => {
  grow('busy', 300);
  grow('slow', 200);
  fs.rmSync(path.join(folder, 'dropped'));
  nextRound();
  expect(flushed).toEqual([1300]);
  grow('slow', 200);
  nextRound();
  nextRound();
  expect({ flushed, lostWrites }).toEqual({ flushed: [1300, 1400], lostWrites: [] });
});

test('a flush that fails is reported, and a folder that has gone is not', () => {
  fs.renameSync(folder, `${folder}.moved`);
  nextRound();
  fs.renameSync(`${folder}.moved`, folder);
  nextRound();
  expect(lostWrites).toEqual([]);

  fs.fdatasyncSync.mockImplementation(() => {
    throw new Error('EIO');
  });
  grow('busy', 300);
  nextRound();
  expect(lostWrites).toEqual(['EIO']);
});
