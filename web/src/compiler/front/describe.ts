// From slang's syntax tree to the scopes, signals and state machines of a manifest.
import type { Declaration, Manifest } from "../../engine/manifest.ts";
import type { SourcePlace } from "../diagnostic.ts";
import type { Variable } from "../netlist/layout.ts";
import type { Netlist } from "../netlist/rtlil.ts";
import { type Member, numberIn } from "./ast.ts";
import { findFsms } from "./fsm.ts";
import { type Cursor, findModules } from "./text.ts";
import { readType } from "./types.ts";

export type Description = Pick<Manifest, "top" | "groups" | "scopes" | "fsms">;

/** Its `name` is the whole path. */
export interface DeclaredVariable extends Variable {
  declaration: Omit<Declaration, "kind">;
  place: SourcePlace;
}

/** An instance of a module, or a generate block. */
export interface Block {
  path: string;
  module: string | undefined;
  tree: Member;
  start: Cursor;
  variables: DeclaredVariable[];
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
    { name, type: text = "" }: Member,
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
    return [{ name: path, width: type.width, dimensions, declaration, place }];
  }

  function visit(tree: Member, path: string, module: string | undefined, start: Cursor): void {
    const prefix = path && `${path}.`;
    const block: Block = { path, module, tree, start, variables: [] };
    blocks.push(block);
    const cursor = start.fork();
    for (const member of tree.members ?? []) {
      if (member.kind === "Net" || member.kind === "Variable") {
        block.variables.push(...declare(member, prefix, cursor.find(member.name).place));
      }
      if (member.isUninstantiated) continue;
      if (member.kind.startsWith("GenerateBlock")) cursor.find(":", member.name);
      for (const [name, { kind, body, ...inner }] of elementsOf(member, prefix + member.name)) {
        if (kind === "Instance" && body) visit(body, name, body.name, startOf(body.name));
        if (kind === "GenerateBlock") visit({ kind, ...inner }, name, undefined, cursor.fork());
      }
    }
  }

  const top = topOf(root);
  visit(top, "", top.name, startOf(top.name));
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
    const key = JSON.stringify(declarations);
    const group = groups.get(key) ?? described.groups.push(declarations) - 1;
    groups.set(key, group);
    const places = placed.map(({ name }) => offsets.get(name) as number);
    described.scopes.push({ path, ...(module && { module }), group, offsets: places });
    described.fsms.push(...findFsms(tree, declarations, start, path && `${path}.`));
  }
  return described;
}
