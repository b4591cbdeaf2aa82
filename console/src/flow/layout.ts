import {
  type EdgeLabel,
  Graph,
  type GraphLabel,
  layout,
  type NodeLabel,
  type Point,
} from '@dagrejs/dagre';
import type { Account, Flow, Payment } from './flow';

const ACCOUNT_SIZE = { width: 140, height: 44 };
const LABEL_SIZE = { width: 112, height: 36 };
const SPACING = { nodesep: 10, edgesep: 18, marginx: 4, marginy: 4 };

/** A fan needs room to spread, but a long chain must fit the page. */
const COLUMN_GAPS = { roomy: 180, tight: 44 };
const PAGE_WIDTH = 1_040;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** All the payments from one account to another. */
export interface Arrow {
  key: string;
  /** Oldest first. */
  payments: Payment[];
  path: string;
  label: Box;
  /** It runs against the others, and so closes a loop. */
  returns: boolean;
}

export interface Drawing {
  width: number;
  height: number;
  accounts: { account: Account; box: Box }[];
  arrows: Arrow[];
}

type Size = Pick<Box, 'width' | 'height'>;

export function layOut(flow: Flow): Drawing {
  const roomy = layOutWith(flow, COLUMN_GAPS.roomy);
  return roomy.width <= PAGE_WIDTH ? roomy : layOutWith(flow, COLUMN_GAPS.tight);
}

/**
 * Accounts come in order of first appearance, so in a ring it is the last payment that is drawn
 * backwards. Nodes are named by position, since the library cannot take every string.
 */
function layOutWith({ accounts, payments }: Flow, ranksep: number): Drawing {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  graph.setGraph({ ...SPACING, rankdir: 'LR', ranksep });
  const nodeOf = (id: string): string => `n${accounts.findIndex((account) => account.id === id)}`;
  for (const { id } of accounts) graph.setNode(nodeOf(id), { ...ACCOUNT_SIZE });
  for (const { from, to } of payments) {
    graph.setEdge(nodeOf(from), nodeOf(to), { ...LABEL_SIZE, labelpos: 'c' });
  }
  layout(graph);

  const arrows = graph.edges().map(({ v, w }) => {
    const edge = graph.edge(v, w);
    return {
      key: `${v} ${w}`,
      payments: payments.filter(({ from, to }) => nodeOf(from) === v && nodeOf(to) === w),
      label: boxAround(edge, LABEL_SIZE),
      ...route(
        boxAround(graph.node(v), ACCOUNT_SIZE),
        boxAround(graph.node(w), ACCOUNT_SIZE),
        edge,
      ),
    };
  });
  const { width = 0, height = 0 } = graph.graph();
  const placed = accounts.map((account) => ({
    account,
    box: boxAround(graph.node(nodeOf(account.id)), ACCOUNT_SIZE),
  }));
  return { width, height, accounts: placed, arrows };
}

function boxAround({ x = 0, y = 0 }: Partial<Point>, { width, height }: Size): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** From the side of one account to the side of the other, and level behind the label. */
function route(from: Box, to: Box, edge: EdgeLabel): Pick<Arrow, 'path' | 'returns'> {
  const { points = [] } = edge;
  if (from.x === to.x) return { path: loopUnder(from), returns: true };
  const returns = to.x < from.x;
  const reach = ((returns ? -1 : 1) * LABEL_SIZE.width) / 2;
  const level = points.slice(1, -1).flatMap(({ x, y }) => [
    { x: x - reach, y },
    { x: x + reach, y },
  ]);
  // A returning arrow keeps off the middle of each side, where the others meet.
  const port = (box: Box, isRight: boolean, near = box.y): Point => ({
    x: isRight ? box.x + box.width : box.x,
    y: box.y + box.height * (returns ? (near > box.y + box.height / 2 ? 0.85 : 0.15) : 0.5),
  });
  const ends = [port(from, !returns, level[0]?.y), port(to, returns, level.at(-1)?.y)] as const;
  return { path: curveThrough([ends[0], ...level, ends[1]]), returns };
}

/** For an account that pays itself. Its label is just below. */
function loopUnder({ x, y, width, height }: Box): string {
  const bottom = y + height;
  const [left, right] = [x + 8, x + width - 8];
  return `M${right},${bottom} V${bottom + LABEL_SIZE.height} H${left} V${bottom}`;
}

function curveThrough(points: Point[]): string {
  const steps = points.map(({ x, y }, index) => {
    const previous = points[index - 1];
    if (!previous) return `M${x},${y}`;
    const middle = (previous.x + x) / 2;
    return `C${middle},${previous.y} ${middle},${y} ${x},${y}`;
  });
  return steps.join(' ');
}
