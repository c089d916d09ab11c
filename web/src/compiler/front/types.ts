// Reads a type as slang prints it: `logic signed[4:1]`, `ADDRESS pkg::word_t[1:0]$[0:7]`.
import type { BitType } from "../../engine/manifest.ts";
import type { Dimension } from "../netlist/layout.ts";
import { type Member, numberIn } from "./ast.ts";

export interface VariableType {
  type: BitType;
  /** Unpacked, outermost first. */
  dimensions: Dimension[];
}

const INTEGERS: Record<string, number> = {
  byte: 8,
  shortint: 16,
  int: 32,
  integer: 32,
  longint: 64,
};

const SCALAR = /^(logic|reg|bit)\b/;

/** For a type that has no fixed bits here, such as a real or an unpacked struct. */
class OtherType extends Error {}

class TypeReader {
  private readonly named: ReadonlyMap<number, Member>;
  private rest: string;

  constructor(named: ReadonlyMap<number, Member>, text: string) {
    this.named = named;
    this.rest = text;
  }

  read(): VariableType {
    const isScalar = SCALAR.test(this.rest);
    const base = this.base();
    const type = this.ranges().reduceRight(
      (element, range) => packedArray(element, range, isScalar && element === base.type),
      base.type,
    );
    const dimensions = this.take(/^\$/) ? this.ranges() : [];
    return { type, dimensions: [...dimensions, ...base.dimensions] };
  }

  private take(pattern: RegExp): string[] | undefined {
    const match = pattern.exec(this.rest);
    this.rest = this.rest.slice(match?.[0].length ?? 0);
    return match ?? undefined;
  }

  private ranges(): Dimension[] {
    const [, left, right] = this.take(/^\[(-?\d+):(-?\d+)\]/)?.map(Number) ?? [];
    if (left === undefined || right === undefined) return [];
    const count = Math.abs(left - right) + 1;
    return [{ low: Math.min(left, right), count, isAscending: left < right }, ...this.ranges()];
  }

  private base(): VariableType {
    const address = this.take(/^(\d+) (?:\$(?!\[)|[\w:.]|\[-?\d+\])+/)?.[1];
    if (address) return this.byName(this.named.get(Number(address)));
    const [, kind = "", sign] = this.take(/^(\w+(?: packed)?)(?: (signed|unsigned))?/) ?? [];
    const isSigned = sign ? sign === "signed" : kind in INTEGERS;
    const type = kind.endsWith(" packed") ? this.members(kind) : { width: INTEGERS[kind] ?? 1 };
    if (!SCALAR.test(kind) && !kind.endsWith(" packed") && !(kind in INTEGERS))
      throw new OtherType();
    return { type: { ...type, ...(isSigned && { signed: true }) }, dimensions: [] };
  }

  private byName(declared: Member | undefined): VariableType {
    const text = declared?.target ?? declared?.baseType;
    if (!declared || !text) throw new OtherType();
    const base = new TypeReader(this.named, text).read();
    if (declared.kind !== "EnumType") return base;
    const names = (declared.members ?? []).map(({ name, value = "" }) => [numberIn(value), name]);
    return { ...base, type: { width: base.type.width, names: Object.fromEntries(names) } };
  }

  private members(kind: string): BitType {
    const listed: [string, BitType][] = [];
    for (this.take(/^\{/); !this.take(/^\}(?:\$(?!\[)|[\w:.]|\[-?\d+\])*/); ) {
      const { type } = this.read();
      listed.unshift([this.take(/^ (\w+);/)?.[1] ?? "", type]);
    }
    const members: NonNullable<BitType["members"]> = {};
    let width = 0;
    for (const [name, type] of listed) {
      const lsb = kind === "union packed" ? 0 : width;
      members[name] = { ...type, lsb };
      width = lsb + type.width;
    }
    return { width, members };
  }
}

function packedArray(element: BitType, range: Dimension, isVector: boolean): BitType {
  const { low, count, isAscending } = range;
  return {
    width: count * element.width,
    ...(low !== 0 && { low }),
    ...(isAscending && { ascending: true }),
    ...(isVector ? element.signed && { signed: true } : { element }),
  };
}

/** `named` has the aliases and enums by their addresses. */
export function readType(
  named: ReadonlyMap<number, Member>,
  text: string,
): VariableType | undefined {
  try {
    return new TypeReader(named, text).read();
  } catch (error) {
    if (error instanceof OtherType) return undefined;
    throw error;
  }
}
