/**
 * The definition of a window, by brute force and sharing no code with the product: try every
 * window of whole time units that contains the last event, over the events accepted so far.
 */
export function modelPeak(events, window, measure) {
  const { time } = events.at(-1);
  let peak = 0;
  for (let start = time - window + 1; start <= time; start++) {
    const inside = events.filter((event) => event.time >= start && event.time < start + window);
    peak = Math.max(peak, measure(inside));
  }
  return peak;
}

export const modelMeasures = {
  count: (events) => events.length,
  sum: (events) => events.reduce((total, event) => total + event.amount, 0),
  senders: (events) => new Set(events.map((event) => event.from)).size,
  receivers: (events) => new Set(events.map((event) => event.to)).size,
};

/** For each subject, whether an earlier event belongs to the current one's history. */
export const modelSubjects = {
  senderOut: (earlier, current) => earlier.from === current.from,
  senderIn: (earlier, current) => earlier.to === current.from,
  receiverIn: (earlier, current) => earlier.to === current.to,
  receiverOut: (earlier, current) => earlier.from === current.to,
  device: (earlier, current) => earlier.device === current.device,
};
