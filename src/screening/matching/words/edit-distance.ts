/**
 * The number of letters to add, drop, change or swap with a neighbour to turn one word into the
 * other, or `limit + 1` if it takes more. Made for small limits, where it beats filling a table.
 */
export function editDistance(left: string, right: string, limit: number): number {
  return distanceFrom(left, 0, right, 0, limit);
}

function distanceFrom(left: string, i: number, right: string, j: number, limit: number): number {
  const lengthGap = Math.abs(left.length - i - (right.length - j));
  if (lengthGap > limit) return limit + 1;
  while (i < left.length && j < right.length && left[i] === right[j]) {
    i++;
    j++;
  }
  if (i === left.length || j === right.length) return lengthGap;
  if (limit === 0) return 1;

  const rest = limit - 1;
  const isSwap = left[i] === right[j + 1] && left[i + 1] === right[j];
  const changed = distanceFrom(left, i + 1, right, j + 1, rest);
  const dropped = distanceFrom(left, i + 1, right, j, rest);
  const added = distanceFrom(left, i, right, j + 1, rest);
  const swapped = isSwap ? distanceFrom(left, i + 2, right, j + 2, rest) : limit;
  return 1 + Math.min(changed, dropped, added, swapped);
}

/** Whether the words differ only in two neighbouring letters that changed places. */
export function isLetterSwap(left: string, right: string): boolean {
  if (left.length !== right.length) return false;
  let at = 0;
  while (at < left.length && left[at] === right[at]) at++;
  const isSwapped = at < left.length && left[at] === right[at + 1] && left[at + 1] === right[at];
  return isSwapped && left.slice(at + 2) === right.slice(at + 2);
}
