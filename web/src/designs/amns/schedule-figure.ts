import { range } from "../../math/arrays.ts";
import type { Figure } from "../../scene/figure.ts";
import { type Lane, occupancyDiagram } from "../../scene/occupancy.ts";
import { arrivingRow, type Bank, coefficientName, type Hardware, S, stepIn } from "./hardware.ts";

const STATE_LANE: Lane = {
  label: "State",
  activity: ({ state }) => ({ label: state, role: "plain" }),
};

const MEMORY_LANE: Lane = {
  label: "Operand read",
  activity: (frame) => {
    const row = arrivingRow(frame);
    return row && { label: row.name, role: row.role };
  },
};

/** A bar is named after the coefficient that the step finishes, or else the one that it takes in. */
function bankLane(bank: Bank): Lane {
  const named = bank.kind === "dot" ? bank.result : bank.u;
  const prefix = bank.kind === "mac" && bank.n <= 4 ? "+" : "";
  return {
    label: bank.formula,
    activity: (frame) => {
      if (!frame.isHigh(bank.signal("enable_i"))) return undefined;
      return {
        label: prefix + coefficientName(named, stepIn(frame, bank)),
        role: bank.result.role,
      };
    },
  };
}

function storeLane({ n }: Hardware): Lane {
  return {
    label: "S = (C′ + R) / φ",
    activity: (frame) => {
      const [k, ...others] = range(n).filter((column) => frame.isHigh(`store[${column}]`));
      if (k === undefined) return undefined;
      return { label: others.length > 0 ? S.name : coefficientName(S, k), role: S.role };
    },
  };
}

const CAPTIONS = {
  mac:
    "A bar is one state of two clocks, which adds the terms of the named coefficient to every sum. " +
    "No sum is whole before its bank's last state, so the banks work one at a time.",
  dot:
    "A bar is one state of two clocks. Each c′ is whole after its own state, so Q takes it in the " +
    "next; S follows R in the same way. R must wait, since each q needs all of C′.",
};

export function scheduleFigure(hardware: Hardware, quotedCycles: string): Figure {
  const lanes = [STATE_LANE, MEMORY_LANE, ...hardware.banks.map(bankLane), storeLane(hardware)];
  const footer = (cycles: number): string => `Measured here: ${cycles} cycles. ${quotedCycles}`;
  return {
    id: "schedule",
    title: "Schedule",
    caption: CAPTIONS[hardware.banks[0].kind],
    legend: [],
    draw: (_, start) => occupancyDiagram(lanes, start, { footer }),
  };
}
