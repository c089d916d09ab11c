// Inside the multiply-add unit: its pipeline, and below it the Karatsuba tree.
import { at } from "../../../../math/arrays.ts";
import { box } from "../../../../scene/geometry.ts";
import { signalSelection } from "../../../../scene/marks.ts";
import type { Part } from "../../../../scene/schematic/parts.ts";
import type { Pen } from "../../../../scene/schematic/pen.ts";
import { karatsubaWidths } from "../../sizes.ts";
import { type Hardware, slotIn } from "../hardware.ts";

const BRANCHES = [
  { name: "high", label: "a_{1}b_{1}" },
  { name: "both", label: "(a_{1} + a_{0})(b_{1} + b_{0})" },
  { name: "low", label: "a_{0}b_{0}" },
];

const TREE = { left: 6, width: 888, top: 150, bottom: 462 };
/** Further down there is no room for values, and a multiplier is a small square. */
const LEVELS_WITH_VALUES = 3;

interface Level {
  top: number;
  height: number;
  /** The signals that are high while it takes operands, and while it gives a product. */
  operands: string;
  product: string;
}

/** The pen's origin is level with its middle. */
function drawPipeline(pen: Pen, { ringBits }: Hardware): void {
  const stored = (x: number, name: string, valid: string, width = 70): Part =>
    pen.lit(valid).register([x, 0, width, 26], name);
  const entering = pen.lit("operands_q");
  const times = pen.lit("multiplying").operator([126, 0, 30], "×", { instance: "tree" });
  entering.bus(entering.register([60, -30, 70, 26], "a_q").note("a", "left"), times.top);
  entering.bus(entering.register([60, 30, 70, 26], "b_q").note("b", "left"), times.bottom);
  const product = pen.lit("multiplying").buses(times, stored(208, "product", "fold", 90));

  const [folding, correcting] = [pen.lit("fold"), pen.lit("correct_q")];
  const folder = folding.block([312, 0, 80, 24], "low − high").note(`2^{${ringBits}} = −1 mod M`);
  const folded = folding.buses(product, folder, stored(406, "folded_q", "correct_q"));
  const corrector = correcting.block([486, 0, 52, 24], "+ M?");
  const residue = correcting.buses(folded, corrector, stored(566, "residue_q", "add_q"));

  const [adding, reducing] = [pen.lit("add_q"), pen.lit("reduce_q")];
  const adder = adding.buses(residue, adding.operator([640, 0, 30], "+"));
  const addend = adding.also("adds_i");
  addend.bus(addend.value([640, -44], "c_i").note("c = T′(z_{2}), in step 11", "right"), adder);
  reducing
    .buses(adder, reducing.block([720, 0, 52, 24], "− M?"), stored(820, "result_q", "write_q"))
    .note((frame) => `position ${slotIn(frame, "product_write") ?? ""}`);
}

/** Operands go down a level a cycle; products take three to come up one. */
function levelsOf(widths: number[]): Level[] {
  const heights = widths.map((_, level) => (level < LEVELS_WITH_VALUES ? 74 : 9));
  const heightAbove = (level: number): number =>
    heights.slice(0, level).reduce((sum, height) => sum + height, 0);
  const spare = TREE.bottom - TREE.top - heightAbove(heights.length);
  const gap = Math.min(90, spare / Math.max(1, heights.length - 1));
  const depth = 4 * (widths.length - 1) + 3;
  return heights.map((height, level) => ({
    top: TREE.top + heightAbove(level) + level * gap,
    height,
    operands: level === 0 ? "/multiplier.operands_q" : `/multiplier.tree_q[${level - 1}]`,
    product: `/multiplier.tree_q[${depth - 1 - 3 * level}]`,
  }));
}

function drawNode(
  pen: Pen,
  { top, height, operands, product }: Level,
  level: number,
  x: number,
): Part {
  const y = top + height / 2;
  if (level >= LEVELS_WITH_VALUES) {
    const selects = signalSelection(pen.signal("product_q"));
    const width = level === LEVELS_WITH_VALUES ? 22 : 8;
    return pen.symbol("span", [x, y, width, height], { selects, title: pen.signal("") });
  }
  const width = level === 2 ? 84 : 150;
  const values = [
    pen.lit(operands).value([x, top + 13, width], "a_i"),
    pen.lit(operands).value([x, top + 35, width], "b_i"),
    pen.lit(product).register([x, top + 60, width, 26], "product_q"),
  ];
  if (level === 0) {
    for (const [row, words] of ["a, going down", "b", "a·b, coming up"].entries()) {
      pen.note([x + width / 2 + 12, at(values, row).box.y + 12], words, { anchor: "start" });
    }
  }
  return pen.unit([x, y, width + 10, height]);
}

/** The multiplier that is `index` from the left on its level, and all below it. */
function drawSubtree(
  tree: Pen,
  levels: Level[],
  level: number,
  index: number,
  parent?: Part,
): Part {
  const { operands, product } = at(levels, level);
  const pen = tree.lit(tree.anyOf(operands, product));
  const node = drawNode(
    pen,
    at(levels, level),
    level,
    TREE.left + ((index + 0.5) * TREE.width) / 3 ** level,
  );
  if (parent) pen.wire(parent.port("bottom", 0.5), node.port("top", 0.5)).arrow(false);
  if (level === levels.length - 1) return node;
  for (const [branch, { name, label }] of BRANCHES.entries()) {
    const child = drawSubtree(
      tree.inside(`split.${name}`),
      levels,
      level + 1,
      3 * index + branch,
      node,
    );
    if (level === 0) child.note(label, "left", { along: 0.18 });
  }
  return node;
}

export function drawMultiplier(top: Pen, hardware: Hardware): void {
  const pen = top.inside("multiplier");
  drawPipeline(pen.at(0, 58), hardware);

  const widths = karatsubaWidths(hardware);
  const splits = widths.length - 1;
  const summary = `${3 ** splits} cores in place of ${4 ** splits}; ${widths.join(" → ")} bits`;
  const tree = pen.inside("tree");
  tree
    .lit("enable_i")
    .region(box(2, 118, 896, 350))
    .heading("Karatsuba tree");
  pen.note([888, 133], summary, { anchor: "end" });
  drawSubtree(tree, levelsOf(widths), 0, 0);
}
