// Rows are `{ score, isPositive }`. Rows with the same score share a rank.

/** Groups of tied rows, the highest score first. */
function ties(rows) {
  const byScore = new Map();
  for (const { score, isPositive } of rows) {
    const tie = byScore.get(score) ?? { score, size: 0, positives: 0 };
    tie.size++;
    if (isPositive) tie.positives++;
    byScore.set(score, tie);
  }
  return [...byScore.values()].sort((a, b) => b.score - a.score);
}

const positivesIn = (rows) => rows.filter((row) => row.isPositive).length;

/** Each positive counts with the precision at the end of its tie. */
export function averagePrecision(rows) {
  let [seen, found, total] = [0, 0, 0];
  for (const { size, positives } of ties(rows)) {
    seen += size;
    found += positives;
    total += (positives * found) / seen;
  }
  return total / found;
}

/** A tie across the cut gives its positives in proportion to the part above it. */
export function recallInTop(share, rows) {
  let [room, found] = [share * rows.length, 0];
  for (const { size, positives } of ties(rows)) {
    found += positives * Math.min(1, Math.max(0, room) / size);
    room -= size;
  }
  return found / positivesIn(rows);
}
