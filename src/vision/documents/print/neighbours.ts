import { type Cell, levelAt } from './cells.js';

// Each is in heights of the taller line.
const MOST_ROW_DRIFT = 0.6;
const FARTHEST_BESIDE = 20;
const FARTHEST_BELOW = 2.4;
const MOST_INDENT = 1.5;

/** The next cell on the same row, unless it is a label. */
export function valueBeside(label: Cell, cells: Cell[]): Cell | undefined {
  const onRow = cells.filter((cell) => {
    const height = Math.max(label.box.height, cell.box.height);
    const gap = cell.left - label.right;
    return (
      gap > 0 && gap < FARTHEST_BESIDE * height && drift(label, cell) < MOST_ROW_DRIFT * height
    );
  });
  const [nearest] = onRow.sort((one, other) => one.left - other.left);
  return nearest?.label ? undefined : nearest;
}

/** The next cell down that starts where this one does or spans its middle, unless it is a label. */
export function valueBelow(label: Cell, cells: Cell[]): Cell | undefined {
  const drop = (cell: Cell): number => levelAt(cell, label.left) - levelAt(label, label.left);
  const under = cells.filter((cell) => {
    const height = Math.max(label.box.height, cell.box.height);
    const rows = drop(cell) / height;
    const isAligned =
      Math.abs(cell.left - label.left) < MOST_INDENT * height || overlapsMiddle(label, cell);
    return isAligned && rows > MOST_ROW_DRIFT && rows < FARTHEST_BELOW;
  });
  const [nearest] = under.sort((one, other) =>
    one.box === other.box ? one.left - other.left : drop(one) - drop(other),
  );
  return nearest?.label ? undefined : nearest;
}

/** By the slope of the longer line, since a short one's is a guess. */
function drift(one: Cell, other: Cell): number {
  const { x } = one.box.width < other.box.width ? one.box : other.box;
  return Math.abs(levelAt(one, x) - levelAt(other, x));
}

function overlapsMiddle(label: Cell, cell: Cell): boolean {
  const middle = (label.left + label.right) / 2;
  return cell.left < middle && cell.right > middle;
}
