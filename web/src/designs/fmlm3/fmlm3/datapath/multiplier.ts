// Inside the multiply-add unit: its pipeline, and below it the Karatsuba tree.
import { at } from "../../../../math/arrays.ts";
import { box, centered, route } from "../../../../scene/geometry.ts";
import { type Mark, signalSelection, symbol, text, wire } from "../../../../scene/marks.ts";
import { karatsubaWidths } from "../../sizes.ts";
import { type Hardware, slotIn } from "../hardware.ts";
import { anyOf, Pen } from "./pen.ts";

const BRANCHES = [
  { name: "high", label: "a_{1}b_{1}" },
  { name: "both", label: "(a_{1} + a_{0})(b_{1} + b_{0})" },
  { name: "low", label: "a_{0}b_{0}" },
];

const TREE = { left: 6, width: 888, top: 150, bottom: 462 };
const CARD_HEIGHT = 74;
/** Further down there is no room for values, and a multiplier is a small square. */
const LEVELS_WITH_VALUES = 3;

function pipelineMarks({ ringBits }: Hardware): Mark[] {
  const entering = new Pen("sum", "multiplier.operands_q");
  const multiplying = new Pen("sum", "multiplier.multiplying");
  const folding = new Pen("sum", "multiplier.fold");
  const correcting = new Pen("sum", "multiplier.correct_q");
  const adding = new Pen("sum", "multiplier.add_q");
  const addend = new Pen("sum", "multiplier.add_q", "product.adds_z2");
  const reducing = new Pen("sum", "multiplier.reduce_q");
  const writing = new Pen("sum", "multiplier.write_q");
  const y = 58;
  return [
    entering.note([14, y - 30], "a"),
    entering.note([14, y + 30], "b"),
    entering.register([60, y - 30], "multiplier.a_q"),
    entering.register([60, y + 30], "multiplier.b_q"),
    entering.arrow([95, y - 30], { x: 126 }, { y: y - 15 }),
    entering.arrow([95, y + 30], { x: 126 }, { y: y + 15 }),
    multiplying.operator([126, y], "×"),
    multiplying.arrow([141, y], { x: 163 }),
    folding.register([208, y], "multiplier.product", 90),
    folding.arrow([253, y], { x: 272 }),
    folding.block([312, y], 80, "low − high", 24),
    folding.note([312, y + 26], `2^{${ringBits}} = −1 mod M`),
    folding.arrow([352, y], { x: 371 }),
    correcting.register([406, y], "multiplier.folded_q"),
    correcting.arrow([441, y], { x: 460 }),
    correcting.block([486, y], 52, "+ M?", 24),
    correcting.arrow([512, y], { x: 531 }),
    adding.register([566, y], "multiplier.residue_q"),
    adding.arrow([601, y], { x: 625 }),
    adding.operator([640, y], "+"),
    addend.value([640, y - 44], "multiplier.c_i"),
    addend.note([682, y - 44], "c = T′(z_{2}), in step 11", "start"),
    addend.arrow([640, y - 33], { y: y - 15 }),
    reducing.arrow([655, y], { x: 694 }),
    reducing.block([720, y], 52, "− M?", 24),
    reducing.arrow([746, y], { x: 785 }),
    writing.register([820, y], "multiplier.result_q"),
    writing.note([820, y + 26], (frame) => `position ${slotIn(frame, "product_write") ?? ""}`),
  ];
}

class Tree {
  private readonly widths: number[];
  private readonly tops: number[];

  constructor(hardware: Hardware) {
    this.widths = karatsubaWidths(hardware);
    const heights = this.widths.map((_, level) => this.heightAt(level));
    const spare = TREE.bottom - TREE.top - heights.reduce((sum, height) => sum + height);
    const gap = Math.min(90, spare / Math.max(1, heights.length - 1));
    let y = TREE.top;
    this.tops = heights.map((height) => {
      const top = y;
      y += height + gap;
      return top;
    });
  }

  marks(): Mark[] {
    const levels = this.widths.length - 1;
    const summary = `${3 ** levels} cores in place of ${4 ** levels}; ${this.widths.join(" → ")} bits`;
    return [
      ...new Pen("plain", "multiplier.multiplying").area(box(2, 118, 896, 350), "Karatsuba tree"),
      text([888, 133], summary, { anchor: "end", size: "small" }),
      ...this.subtree("multiplier.tree", 0, 0),
    ];
  }

  private heightAt(level: number): number {
    return level < LEVELS_WITH_VALUES ? CARD_HEIGHT : 9;
  }

  private centerX(level: number, index: number): number {
    return TREE.left + ((index + 0.5) * TREE.width) / 3 ** level;
  }

  /** Operands go down a level a cycle; products take three to come up one. */
  private validSignals(level: number): { operands: string; product: string } {
    const depth = 4 * (this.widths.length - 1) + 3;
    return {
      operands: level === 0 ? "multiplier.operands_q" : `multiplier.tree_q[${level - 1}]`,
      product: `multiplier.tree_q[${depth - 1 - 3 * level}]`,
    };
  }

  private node(path: string, level: number, x: number): Mark[] {
    const top = at(this.tops, level);
    const { operands, product } = this.validSignals(level);
    const { tone } = new Pen("plain", anyOf(operands, product));
    if (level >= LEVELS_WITH_VALUES) {
      const place = centered([x, top + 4.5], level === LEVELS_WITH_VALUES ? 22 : 8, 9);
      return [
        symbol("span", place, { tone, selects: signalSelection(`${path}.product_q`), title: path }),
      ];
    }
    const width = level === 2 ? 84 : 150;
    const entering = new Pen("sum", operands);
    return [
      symbol("unit", box(x - width / 2 - 5, top, width + 10, CARD_HEIGHT), { tone }),
      entering.value([x, top + 13], `${path}.a_i`, width),
      entering.value([x, top + 35], `${path}.b_i`, width),
      new Pen("sum", product).register([x, top + 60], `${path}.product_q`, width),
      ...(level === 0
        ? ["a, going down", "b", "a·b, coming up"].map((words, row) =>
            entering.note([x + width / 2 + 12, top + 13 + 23 * row], words, "start"),
          )
        : []),
    ];
  }

  private subtree(path: string, level: number, index: number): Mark[] {
    const x = this.centerX(level, index);
    if (level === this.widths.length - 1) return this.node(path, level, x);
    const [from, to] = [at(this.tops, level) + this.heightAt(level), at(this.tops, level + 1)];
    const { operands, product } = this.validSignals(level + 1);
    const { tone } = new Pen("sum", anyOf(operands, product));
    const branches = BRANCHES.flatMap(({ name, label }, branch) => {
      const childX = this.centerX(level + 1, 3 * index + branch);
      const course = route([x, from], { y: (from + to) / 2 }, { x: childX }, { y: to });
      return [
        wire(course, { role: "sum", tone, arrow: false }),
        ...(level === 0
          ? [text([childX - 86, to + 13], label, { anchor: "end", size: "small" })]
          : []),
        ...this.subtree(`${path}.split.${name}`, level + 1, 3 * index + branch),
      ];
    });
    return [...branches, ...this.node(path, level, x)];
  }
}

export function multiplierMarks(hardware: Hardware): Mark[] {
  return [...pipelineMarks(hardware), ...new Tree(hardware).marks()];
}
