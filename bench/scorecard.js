/** Figures beside their targets. */
export class Scorecard {
  rows = [];

  atLeast(measure, figure, target, unit) {
    this.add(measure, `${brief(figure)} ${unit}`, `>= ${target} ${unit}`, figure >= target);
  }

  atMost(measure, figure, target, unit) {
    this.add(measure, `${brief(figure)} ${unit}`, `<= ${brief(target)} ${unit}`, figure <= target);
  }

  unchecked(measure, reason) {
    this.add(measure, reason, '', 'unchecked');
  }

  add(measure, figure, target, isMet) {
    this.rows.push({ measure, figure, target, met: isMet });
    console.log(`${measure}: ${figure}`);
  }

  /** A missed target fails the run. */
  print() {
    console.table(this.rows);
    if (this.rows.some(({ met }) => !met)) process.exitCode = 1;
  }
}

export function brief(figure) {
  return figure >= 100 ? Math.round(figure) : Number(figure.toPrecision(3));
}
