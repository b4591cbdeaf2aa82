const STEPS_IN_A_LOG = 5;

/** Redraws one line on a terminal, and elsewhere prints a few. */
export function progressOf(label: string): (fraction: number) => void {
  const { stderr } = process;
  const steps = stderr.isTTY ? 100 : STEPS_IN_A_LOG;
  let shown = 0;
  return (fraction) => {
    const step = Math.floor(fraction * steps);
    if (step <= shown) return;
    shown = step;
    const line = `${label}: ${Math.round((step / steps) * 100)}%`;
    // The cursor goes back to the start, so that whatever is printed next replaces the line.
    stderr.write(stderr.isTTY ? `${line}\r` : `${line}\n`);
  };
}
