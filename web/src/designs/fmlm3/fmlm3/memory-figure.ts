// The two RAM groups with the arithmetic between them, and below them the other working RAMs.
import { range } from "../../../math/arrays.ts";
import { reverseBits } from "../../../math/bits.ts";
import type { Diagram, Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import {
  type Box,
  bottom,
  box,
  centered,
  left,
  offset,
  right,
  route,
  top,
} from "../../../scene/geometry.ts";
import {
  bus,
  litWhen,
  type Mark,
  type Role,
  readout,
  symbol,
  type Tone,
  text,
} from "../../../scene/marks.ts";
import { isInverse } from "../ring.ts";
import { stageCount } from "../sizes.ts";
import { BANKS, groupRam, type Hardware, positionAt, presentStage } from "./hardware.ts";
import { DOMAIN_LEGEND, DOMAIN_ROLES, kindName, stepIn } from "./steps.ts";

const TABLE_WIDTH = 436;
const TABLE_LEFTS = [4, 460];
const TABLES_TOP = 92;
const TITLE_HEIGHT = 28;
const COLUMN_PITCH = 106;
const VIEW_HEIGHT = 470;

interface Cell {
  index: number;
  ram: string;
  address: number;
}

interface Table {
  title: string;
  role: Role;
  cell(column: number, row: number): Cell;
}

function tablesOf(hardware: Hardware): Table[] {
  const rows = hardware.points / BANKS;
  const banked = (title: string, role: Role, ramOf: (bank: number) => string, base = 0): Table => ({
    title,
    role,
    cell: (bank, row) => ({
      index: positionAt(hardware, bank, row),
      ram: ramOf(bank),
      address: base + row,
    }),
  });
  const xRam = (bank: number): string => `spectra.x_store.bank[${bank}].ram`;
  return [
    banked("Group 0", "plain", (bank) => groupRam(0, bank)),
    banked("Group 1", "plain", (bank) => groupRam(1, bank)),
    {
      title: "Digit RAM",
      role: DOMAIN_ROLES.time,
      cell: (bank, row) => ({
        index: reverseBits(positionAt(hardware, bank, row), stageCount(hardware)),
        ram: `digits.bank[${bank}].ram`,
        address: row,
      }),
    },
    {
      title: "T′(z_{2}), from step 9",
      role: DOMAIN_ROLES.negacyclic,
      cell: (column, row) => {
        const index = BANKS * row + column;
        return { index, ram: "spectra.z2", address: index };
      },
    },
    banked("x store: T(x), at the end T(t)", DOMAIN_ROLES.cyclic, xRam),
    banked("x store: T′(x), at the end T′(t)", DOMAIN_ROLES.negacyclic, xRam, rows),
  ];
}

function isAccessed(frame: Frame, { ram, address }: Cell, port: "r" | "w"): boolean {
  return frame.isHigh(`${ram}.${port}e_i`) && frame.number(`${ram}.${port}addr_i`) === address;
}

function cellTone(frame: Frame, cell: Cell): Tone {
  if (isAccessed(frame, cell, "w")) return "active";
  return isAccessed(frame, cell, "r") ? "near" : "normal";
}

function tableMarks({ title, role, cell }: Table, place: Box, rows: number, pitch: number): Mark[] {
  const cells = range(rows).flatMap((row) =>
    range(BANKS).flatMap((column) => {
      const content = cell(column, row);
      const x = place.x + 34 + column * COLUMN_PITCH;
      const cellBox = box(x, place.y + TITLE_HEIGHT + row * pitch, 76, pitch - 3);
      return [
        text(offset(left(cellBox), -4, 0), String(content.index), { anchor: "end", size: "small" }),
        readout(cellBox, `${content.ram}.words_q[${content.address}]`, {
          look: "cell",
          role,
          tone: (frame) => cellTone(frame, content),
        }),
      ];
    }),
  );
  return [
    symbol("unit", place),
    text([place.x + 10, place.y + 14], title, { anchor: "start", size: "heading", role }),
    ...cells,
  ];
}

function workInHand({ transforms, products }: Hardware, frame: Frame): string {
  const transform = stepIn(transforms, frame.state);
  if (transform) return `${kindName(transform.kind)}, stage ${presentStage(frame) + 1}`;
  const product = stepIn(products, frame.state);
  return product ? `${product.a} ⊙ ${product.b}` : "no spectrum in work";
}

/** What the present stage or product uses a group for, also while the pipeline waits. */
function roleOf(hardware: Hardware, frame: Frame, group: number): string {
  const transform = stepIn(hardware.transforms, frame.state);
  const holds = frame.number("spectra.holder_q") === group;
  if (!transform) {
    if (!stepIn(hardware.products, frame.state)) return "";
    if (!holds) return "destination";
    return frame.isHigh("product.a_is_x") ? "" : "source";
  }
  const stage = presentStage(frame);
  const inverse = isInverse(transform.kind);
  if (holds === (stage % 2 === 0)) return stage > 0 || inverse ? "source" : "";
  const leavesGroups = inverse || frame.isHigh("keeps_result");
  return leavesGroups && stage === stageCount(hardware) - 1 ? "" : "destination";
}

/** Each group has a wire to the arithmetic and one back; which is lit shows its role. */
function roleMarks(hardware: Hardware, group: number, place: Box): Mark[] {
  const unit = centered([450, 38], 200, 60);
  const side = group === 0 ? left : right;
  const [outer, inner] = group === 0 ? [0.3, 0.55] : [0.7, 0.45];
  const isRead = (frame: Frame): boolean => frame.isHigh(`spectra.group[${group}].banks.re_i`);
  const isWritten = (frame: Frame): boolean => frame.isHigh(`spectra.group[${group}].banks.we_i`);
  const [reading, writing] = [litWhen(isRead), litWhen(isWritten)];
  const roleName = (frame: Frame): string => roleOf(hardware, frame, group);
  const [readPort, writePort] = [side(unit, 0.25), side(unit, 0.75)];
  const labelX = group === 0 ? 296 : 604;
  const marks = [
    bus(route(top(place, outer), { y: readPort[1] }, readPort), { tone: reading }),
    bus(route(writePort, { x: bottom(place, inner)[0] }, top(place, inner)), { tone: writing }),
    text([labelX, readPort[1] - 11], "read", { tone: reading }),
    text([labelX, writePort[1] + 12], "write", { tone: writing }),
    text([place.x + place.width - 10, place.y + 14], roleName, { anchor: "end", tone: "active" }),
  ];
  if (group === 1) return marks;
  const isBusy = ({ state }: Frame): boolean =>
    stepIn([...hardware.transforms, ...hardware.products], state) !== undefined;
  const label = (frame: Frame): string => workInHand(hardware, frame);
  return [...marks, symbol("block", unit, { label, tone: litWhen(isBusy) })];
}

function drawMemories(hardware: Hardware): Diagram {
  const rows = hardware.points / BANKS;
  const pitch = rows === 2 ? 40 : 21;
  const height = TITLE_HEIGHT + rows * pitch + 4;
  const tables = tablesOf(hardware).map((table, index) => {
    const y = TABLES_TOP + Math.floor(index / 2) * (height + 10);
    const place = box(TABLE_LEFTS[index % 2] ?? 0, y, TABLE_WIDTH, height);
    const roles = index < 2 ? roleMarks(hardware, index, place) : [];
    return { place, marks: [...tableMarks(table, place, rows, pitch), ...roles] };
  });
  const bounds = box(0, 0, 900, TABLES_TOP + 3 * (height + 10));
  return {
    bounds,
    home: bounds.height > VIEW_HEIGHT ? box(0, 0, 900, VIEW_HEIGHT) : undefined,
    marks: (area) =>
      tables
        .filter(
          ({ place }) => place.y - TABLES_TOP < area.y + area.height && area.y < place.y + height,
        )
        .flatMap(({ marks }) => marks),
  };
}

export function memoryFigure(hardware: Hardware): Figure {
  return {
    id: "memory",
    title: "Memory",
    caption:
      "Each stage reads one group and writes the other; then they swap. A column is a bank, with " +
      "one read and one write a cycle. Filled cells are being written, outlined ones read.",
    legend: DOMAIN_LEGEND,
    draw: () => drawMemories(hardware),
  };
}
