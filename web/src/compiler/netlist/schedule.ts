// Decides where in a function each operation runs: as late as it can, so that branches skip work.
import type { Location, Node } from "./words.ts";

/** Deeper multiplexers are computed without a branch, so that emitting them cannot overflow. */
const MOST_NESTED = 200;

/** Words that an earlier function has left in memory. */
export type Homes = Map<Node, Location>;

export interface Block {
  parent: Block | undefined;
  depth: number;
  steps: Step[];
}

/** One node; or a `when`, or the selects that share a condition, with what only they need. */
export interface Step {
  nodes: Node[];
  branches: Block[];
}

/** Constants and plain loads are no dearer to repeat than to keep. */
export function isLeaf(node: Node, homes: Homes): boolean {
  return node.args.length === 0 || homes.has(node);
}

/** Adds to `found` the operations that `roots` need. */
export function collect(roots: readonly Node[], homes: Homes, found: Set<Node>): void {
  const pending = [...roots];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (found.has(node) || isLeaf(node, homes)) continue;
    found.add(node);
    for (const arg of node.args) pending.push(arg);
  }
}

function commonBlock(a: Block, b: Block): Block {
  let [deeper, other] = [a, b];
  while (deeper !== other) {
    if (deeper.depth < other.depth) [deeper, other] = [other, deeper];
    deeper = deeper.parent as Block;
  }
  return deeper;
}

function stepsOf(nodes: Iterable<Node>): Step[] {
  const steps: Step[] = [];
  for (const node of [...nodes].sort((a, b) => a.rank - b.rank || a.id - b.id)) {
    const last = steps.at(-1)?.nodes;
    if (node.op === "select" && last?.[0]?.rank === node.rank) last.push(node);
    else steps.push({ nodes: [node], branches: [] });
  }
  return steps;
}

/** Each step goes into the innermost block that holds all that use it. */
export function schedule(nodes: Set<Node>): Block {
  const top: Block = { parent: undefined, depth: 0, steps: [] };
  const blocks = [top];
  const needed = new Map<Node, Block>();

  for (const step of stepsOf(nodes).reverse()) {
    const block = step.nodes.map((node) => needed.get(node) ?? top).reduce(commonBlock);
    const { op } = step.nodes[0] as Node;
    if (op === "when" || (op === "select" && block.depth < MOST_NESTED)) {
      step.branches = [0, 1].map(() => ({ parent: block, depth: block.depth + 1, steps: [] }));
      blocks.push(...step.branches);
    }
    block.steps.push(step);
    for (const node of step.nodes) {
      for (const [index, arg] of node.args.entries()) {
        const side = op === "when" ? Math.min(index, 1) : index;
        const user = step.branches[side - 1] ?? block;
        if (nodes.has(arg)) needed.set(arg, commonBlock(needed.get(arg) ?? user, user));
      }
    }
  }
  for (const block of blocks) block.steps.reverse();
  return top;
}
