import type { BitType, IndexRange } from "../../web/src/engine/manifest.ts";
import { type Ast, type AstNode, child, children, constantValue } from "./ast.ts";

/** Reads "7:0" or "[0:7]". */
function parseRange(text: unknown): IndexRange {
  const [left = 0, right = 0] = (String(text).match(/-?\d+/g) ?? []).map(Number);
  return { low: Math.min(left, right), count: Math.abs(left - right) + 1 };
}

function resolve(ast: Ast, type: AstNode): AstNode {
  return type.type === "REFDTYPE" ? resolve(ast, ast.follow(type, "refDTypep")) : type;
}

function structType(ast: Ast, type: AstNode): BitType {
  const members: NonNullable<BitType["members"]> = {};
  let width = 0;
  for (const member of children(type, "membersp").toReversed()) {
    const memberType = bitType(ast, ast.follow(member, "refDTypep"));
    members[member.name] = { ...memberType, lsb: width };
    width += memberType.width;
  }
  return { width, members };
}

function bitType(ast: Ast, reference: AstNode): BitType {
  const type = resolve(ast, reference);
  switch (type.type) {
    case "BASICDTYPE": {
      const { low, count } = parseRange(type.range);
      return {
        width: count,
        ...(low !== 0 && { low }),
        ...(type.signed === true && { signed: true }),
      };
    }
    case "PACKARRAYDTYPE": {
      const { low, count } = parseRange(type.declRange);
      const element = bitType(ast, ast.follow(type, "refDTypep"));
      return { width: count * element.width, ...(low !== 0 && { low }), element };
    }
    case "ENUMDTYPE": {
      const items = children(type, "itemsp");
      const entries = items.map((item) => [constantValue(child(item, "valuep")), item.name]);
      const { width } = bitType(ast, ast.follow(type, "refDTypep"));
      return { width, names: Object.fromEntries(entries) };
    }
    case "STRUCTDTYPE":
      if (type.packed) return structType(ast, type);
  }
  const { file, line } = ast.locate(type);
  throw new Error(`${file}:${line}: signals of type ${type.type} are not supported.`);
}

/** A variable's packed type, and its unpacked dimensions from the outermost in. */
export function variableType(
  ast: Ast,
  variable: AstNode,
): { type: BitType; dimensions: IndexRange[] } {
  const dimensions: IndexRange[] = [];
  let type = resolve(ast, ast.follow(variable, "dtypep"));
  while (type.type === "UNPACKARRAYDTYPE") {
    dimensions.push(parseRange(type.declRange));
    type = resolve(ast, ast.follow(type, "refDTypep"));
  }
  return { type: bitType(ast, type), dimensions };
}
