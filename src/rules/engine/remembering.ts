/** A pure function that keeps its answers, and forgets them all when it has `limit` of them. */
export function remembering<K, V>(limit: number, workOut: (key: K) => V): (key: K) => V {
  const answers = new Map<K, V>();
  return (key) => {
    const known = answers.get(key);
    if (known !== undefined || answers.has(key)) return known as V;
    if (answers.size === limit) answers.clear();
    const answer = workOut(key);
    answers.set(key, answer);
    return answer;
  };
}
