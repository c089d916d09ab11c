// Turns stores, and the operations that they need, into WebAssembly functions.
import { type Block, collect, type Homes, isLeaf, type Step, schedule } from "./schedule.ts";
import {
  CALCULATE,
  type FunctionBody,
  LOADS,
  NO_RESULT,
  OP,
  STORES,
  signed,
  unsigned,
} from "./wasm.ts";
import type { Location, Node, Operator } from "./words.ts";

/** Browsers optimise many small functions far sooner than one large one. */
const FUNCTION_NODES = 1200;
const MOST_INLINED = 24;
/** Fewer steps than this are quicker done than skipped. */
const WORTH_A_BRANCH = 4;
const ALL_ONES = 2n ** 64n - 1n;

function isWorthABranch({ nodes, branches }: Step): boolean {
  const steps = branches.flatMap((block) => block.steps);
  const isLarge = steps.length + nodes.length > WORTH_A_BRANCH;
  return branches.length > 0 && (isLarge || steps.some(isWorthABranch));
}

class FunctionWriter implements FunctionBody {
  readonly code: number[] = [];
  localCount = 0;
  private readonly homes: Homes;
  private readonly readsLeft = new Map<Node, number>();
  private readonly locals = new Map<Node, number>();
  private readonly freeLocals: number[] = [];
  /** Operations that are written out at their only use, with how deep they nest. */
  private readonly inlined = new Map<Node, number>();

  constructor(nodes: Set<Node>, homes: Homes) {
    this.homes = homes;
    for (const node of nodes) {
      for (const arg of node.args) this.readsLeft.set(arg, (this.readsLeft.get(arg) ?? 0) + 1);
    }
    this.block(schedule(nodes));
  }

  private block(block: Block | undefined): void {
    for (const step of block?.steps ?? []) this.step(step);
  }

  private step(step: Step): void {
    const node = step.nodes[0] as Node;
    if (node.op === "store") this.store(node);
    else if (node.op === "spill") this.spill(node);
    else if (node.op === "when" || isWorthABranch(step)) this.branch(step);
    else {
      for (const block of step.branches) this.block(block);
      for (const member of step.nodes) this.keep(member);
    }
  }

  private keep(node: Node): void {
    const depth = 1 + Math.max(...node.args.map((arg) => this.inlined.get(arg) ?? 0));
    if (this.readsLeft.get(node) === 1 && depth <= MOST_INLINED) {
      this.inlined.set(node, depth);
      return;
    }
    this.compute(node);
    this.code.push(OP.setLocal, ...unsigned(this.claimLocal(node)));
  }

  private branch({ nodes, branches }: Step): void {
    const selects = nodes.filter(({ op }) => op === "select");
    const [first, ...others] = nodes.map(({ args }) => args[0] as Node);
    this.condition(first as Node);
    for (const condition of others) this.release(condition);
    const results = selects.map((node) => this.claimLocal(node));
    for (const [side, block] of branches.entries()) {
      this.code.push(...(side === 0 ? [OP.if, NO_RESULT] : [OP.else]));
      this.block(block);
      for (const [index, { args }] of selects.entries()) {
        this.value(args[side + 1] as Node);
        this.code.push(OP.setLocal, ...unsigned(results[index] as number));
      }
    }
    this.code.push(OP.end);
  }

  private claimLocal(node: Node): number {
    const local = this.freeLocals.pop() ?? this.localCount++;
    this.locals.set(node, local);
    return local;
  }

  private release(node: Node): void {
    const left = (this.readsLeft.get(node) ?? 0) - 1;
    this.readsLeft.set(node, left);
    const local = this.locals.get(node);
    if (left === 0 && local !== undefined) this.freeLocals.push(local);
  }

  private value(node: Node): void {
    const local = this.locals.get(node);
    if (node.op === "const") this.code.push(OP.const, ...signed(BigInt.asIntN(64, node.value)));
    else if (isLeaf(node, this.homes)) this.load(this.homes.get(node) ?? node);
    else if (local === undefined) this.compute(node);
    else this.code.push(OP.getLocal, ...unsigned(local));
    this.release(node);
  }

  /** As the 32 bits that a branch or an address takes. */
  private condition(node: Node): void {
    this.value(node);
    this.code.push(OP.narrow);
  }

  private offset(node: Node | undefined): void {
    if (node) this.condition(node);
    else this.code.push(OP.constant32, 0);
  }

  private load({ address, bytes }: Location, offset?: Node): void {
    this.offset(offset);
    this.code.push(LOADS[bytes] as number, 0, ...unsigned(address));
  }

  private compute(node: Node): void {
    const [first, second, third] = node.args as [Node, Node, Node];
    if (node.op === "load") this.load(node, first);
    else if (node.op === "select") {
      this.value(second);
      this.value(third);
      this.condition(first);
      this.code.push(OP.select);
    } else {
      for (const arg of node.args) this.value(arg);
      this.code.push(OP[node.op as Operator]);
      if (node.op === "eq" || node.op === "ne" || node.op === "lt") this.code.push(OP.widen);
    }
  }

  private store(node: Node): void {
    const [value, offset, mask] = node.args as [Node, Node, Node];
    if (mask.op === "const" && mask.value === ALL_ONES) {
      this.condition(offset);
      this.value(value);
    } else {
      // old ^ ((old ^ value) & mask), with the offset computed once.
      this.value(offset);
      const local = this.claimLocal(node);
      const at = [OP.getLocal, ...unsigned(local), OP.narrow];
      const old = [...at, LOADS[node.bytes] as number, 0, ...unsigned(node.address)];
      this.code.push(OP.setLocal, ...unsigned(local), ...at, ...old, ...old);
      this.freeLocals.push(local);
      this.value(value);
      this.code.push(OP.xor);
      this.value(mask);
      this.code.push(OP.and, OP.xor);
    }
    this.code.push(STORES[node.bytes] as number, 0, ...unsigned(node.address));
  }

  private spill({ args, address, value: calculation }: Node): void {
    for (const [index, word] of args.entries()) {
      this.offset(undefined);
      this.value(word);
      this.code.push(STORES[8] as number, 0, ...unsigned(address + 8 * index));
    }
    if (calculation === 0n) return;
    for (const number of [calculation, BigInt(address), BigInt(args.length)]) {
      this.code.push(OP.constant32, ...signed(number));
    }
    this.code.push(OP.call, CALCULATE);
  }
}

/**
 * The stores of one statement stay in one function. With `leavesHomes`, later functions read
 * what it stored in place of computing it again.
 */
export function emitFunctions(
  statements: readonly (readonly Node[])[],
  homes: Homes,
  { leavesHomes = false } = {},
): FunctionBody[] {
  const functions: FunctionBody[] = [];
  const nodes = new Set<Node>();
  for (const [index, statement] of statements.entries()) {
    collect(statement, homes, nodes);
    if (nodes.size < FUNCTION_NODES && index < statements.length - 1) continue;
    functions.push(new FunctionWriter(nodes, homes));
    for (const node of leavesHomes ? nodes : []) {
      const [value, , mask] = node.args as [Node, Node, Node];
      if (node.op === "store" && mask.value === ALL_ONES) homes.set(value, node);
    }
    nodes.clear();
  }
  return functions;
}
