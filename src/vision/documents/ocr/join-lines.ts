import { type Box, boxAround, cornersOf, offsetIn } from './box.js';

// Each is in line heights.
const WIDEST_GAP = 0.6;
const MOST_DRIFT = 0.3;
const MOST_HEIGHT_RATIO = 1.5;

/** The detector breaks lines at wide spaces, and half of a name would pass for all of it. */
export function joinLines(boxes: Box[]): Box[] {
  const lines: Box[] = [];
  for (const box of boxes.toSorted((one, other) => one.x - other.x)) {
    const index = lines.findIndex((line) => continues(line, box));
    const line = lines[index];
    if (line) lines[index] = joined(line, box);
    else lines.push(box);
  }
  return lines;
}

function continues(line: Box, next: Box): boolean {
  const shorter = Math.min(line.height, next.height);
  const taller = Math.max(line.height, next.height);
  const offset = line.width > next.width ? offsetIn(line, next) : offsetIn(next, line);
  const gap = Math.abs(offset.x) - (line.width + next.width) / 2;
  return (
    gap < WIDEST_GAP * taller &&
    Math.abs(offset.y) < MOST_DRIFT * shorter &&
    taller < MOST_HEIGHT_RATIO * shorter
  );
}

function joined(line: Box, next: Box): Box {
  const { angle } = line.width > next.width ? line : next;
  return boxAround([...cornersOf(line), ...cornersOf(next)], angle);
}
