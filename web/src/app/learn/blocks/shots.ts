// The attributes of `<Scene>` and `<At>`. They are plain strings, so that a test can read them.
import type { Operands } from "../../../designs/design.ts";
import type { OperandTexts } from "../../../links/scene.ts";
import { pack } from "../../../math/polynomial.ts";
import type { Shot } from "../../viewer/product.ts";

export interface ShotAttributes {
  cycle?: string;
  view?: string;
  part?: string;
  x?: string;
  y?: string;
  m?: string;
  /** It needs `x` and `y`. */
  mode?: string;
  /** The part of a wide figure that a phone turns to. */
  look?: "left" | "middle" | "right";
}

export interface LessonShot extends Shot {
  look: { share: number };
  /** The operands as they are written, for a link. */
  texts: OperandTexts;
}

const LOOKS = { left: 0, middle: 0.5, right: 1 };

/** A polynomial is a list in brackets. */
function operandOf(text: string): bigint {
  return text.startsWith("[") ? pack(JSON.parse(text).map(BigInt)) : BigInt(text);
}

function operandsIn({ x, y, m, mode }: ShotAttributes): Operands | undefined {
  if (x === undefined || y === undefined) return undefined;
  return { x: operandOf(x), y: operandOf(y), m: m === undefined ? undefined : BigInt(m), mode };
}

/** A link names every field, so that it undoes whatever the reader has changed meanwhile. */
export function shotOf(scene: ShotAttributes, link: ShotAttributes = {}): LessonShot {
  const merged = { ...scene, ...(link.view && { part: undefined }), ...link };
  const { x, y, m, mode } = merged;
  return {
    operands: operandsIn(merged),
    texts: { x, y, m, mode },
    cycle: merged.cycle === undefined ? undefined : Number(merged.cycle),
    view: merged.view,
    part: merged.part,
    look: { share: LOOKS[merged.look ?? "left"] },
  };
}
