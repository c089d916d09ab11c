// From slang's syntax tree to the scopes, signals and state machines of a manifest.
import type { Description } from "../../engine/circuit.ts";
import { type Declaration, gapsBetween } from "../../engine/manifest.ts";
import type { SourcePlace } from "../diagnostic.ts";
import type { Variable } from "../netlist/layout.ts";
import type { Netlist } from "../netlist/rtlil.ts";
import { type Connection, type Member, numberIn } from "./ast.ts";
import { findFsms, nameStates } from "./fsm.ts";
import { type Cursor, findModules } from "./text.ts";
import { readType } from "./types.ts";

/** Its `name` is the whole path. */
export interface DeclaredVariable extends Variable {
  declaration: Omit<Declaration, "kind">;
  place: SourcePlace;
  /** In the syntax tree. */
  address: number;
}

/** An instance of a module, or a generate block. */
export interface Block {
  path: string;
  module: string | undefined;
  tree: Member;
  start: Cursor;
  variables: DeclaredVariable[];
  /** The instance whose module holds it, and for an instance what its ports are wired to. */
  within?: Block;
  connections?: Connection[];
}

function indexTypes(member: Member, named: Map<number, Member>): Map<number, Member> {
  if (member.kind === "TypeAlias" || member.kind === "EnumType") named.set(member.addr, member);
  for (const inner of member.body?.members ?? member.members ?? []) indexTypes(inner, named);
  return named;
}

/** The elements of an array of blocks or of instances, by their names. Anything else is alone. */
function elementsOf(member: Member, name: string): [string, Member][] {
  const { kind, members = [], range = "" } = member;
  if (kind === "GenerateBlockArray") {
    const blocks = members.filter((inner) => inner.kind === "GenerateBlock");
    return blocks.map((block) => [`${name}[${numberIn(block.members?.[0]?.value ?? "")}]`, block]);
  }
  if (kind !== "InstanceArray") return [[name, member]];
  const low = Math.min(...range.slice(1, -1).split(":").map(Number));
  return members.flatMap((inner, index) => elementsOf(inner, `${name}[${low + index}]`));
}

/** Every block from the top down, with those of its variables that the netlist has. */
export function findBlocks(root: Member, files: Record<string, string>, netlist: Netlist): Block[] {
  const named = indexTypes(root, new Map());
  const startOf = findModules(files);
  const blocks: Block[] = [];

  function declare(
    { name, addr: address, type: text = "" }: Member,
    prefix: string,
    place: SourcePlace,
  ): DeclaredVariable[] {
    const path = prefix + name;
    const width = netlist.wires.get(path)?.width;
    const plain = width === undefined ? undefined : { type: { width }, dimensions: [] };
    const { type, dimensions } = readType(named, text) ?? plain ?? {};
    if (!type || !dimensions) return [];
    const ranges = dimensions.map(({ low, count }) => ({ low, count }));
    const { file, line } = place;
    const declaration = {
      name,
      type,
      ...(ranges.length > 0 && { dimensions: ranges }),
      file,
      line,
    };
    return [{ name: path, width: type.width, dimensions, declaration, place, address }];
  }

  function visit(found: Omit<Block, "variables">): void {
    const { path, tree, start } = found;
    const prefix = path && `${path}.`;
    const block: Block = { ...found, variables: [] };
    const within = block.module ? block : block.within;
    blocks.push(block);
    const cursor = start.fork();
    const ports = new Set(
      tree.members?.filter(({ kind }) => kind === "Port").map(({ name }) => name),
    );
    for (const member of tree.members ?? []) {
      if (member.kind === "Net" || member.kind === "Variable") {
        // The tree has the ports in the header's order, and their declarations may have another.
        const from = ports.has(member.name) ? start.atPorts() : cursor;
        block.variables.push(...declare(member, prefix, from.find(member.name).place));
      }
      if (member.isUninstantiated) continue;
      if (member.kind.startsWith("GenerateBlock")) cursor.find(":", member.name);
      for (const [name, element] of elementsOf(member, prefix + member.name)) {
        const { kind, body, connections } = element;
        if (kind === "Instance" && body) {
          visit({
            path: name,
            module: body.name,
            tree: body,
            start: startOf(body.name),
            within,
            connections,
          });
        }
        if (kind === "GenerateBlock")
          visit({ path: name, module: undefined, tree: element, start: cursor.fork(), within });
      }
    }
  }

  const top = topOf(root);
  visit({ path: "", module: top.name, tree: top, start: startOf(top.name) });
  return blocks;
}

export function topOf({ members = [] }: Member): Member {
  return members.find(({ kind }) => kind === "Instance")?.body as Member;
}

export function describe(
  blocks: readonly Block[],
  offsets: ReadonlyMap<string, number>,
  stored: ReadonlySet<string>,
): Description {
  const groups = new Map<string, number>();
  const described: Description = { top: blocks[0]?.module ?? "", groups: [], scopes: [], fsms: [] };
  for (const { path, module, tree, start, variables } of blocks) {
    const placed = variables.filter(({ name }) => offsets.has(name));
    if (placed.length === 0) continue;
    const declarations = placed.map(({ name, declaration }): Declaration => {
      const storedKind = declaration.dimensions ? "memory" : "register";
      return { ...declaration, kind: stored.has(name) ? storedKind : "wire" };
    });
    nameStates(tree, declarations);
    const key = JSON.stringify(declarations);
    const group = groups.get(key) ?? described.groups.push(declarations) - 1;
    groups.set(key, group);
    const places = placed.map(({ name }) => offsets.get(name) as number);
    described.scopes.push({ path, ...(module && { module }), group, gaps: gapsBetween(places) });
    described.fsms.push(...findFsms(tree, declarations, start, path && `${path}.`));
  }
  return described;
}
