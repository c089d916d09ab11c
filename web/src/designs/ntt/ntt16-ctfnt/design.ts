import type { DesignFactory } from "../../design.ts";
import { fieldOf } from "../field.ts";
import { assembleCtfnt } from "../radix4/assemble.ts";
import { butterflyLabel, ctfntUnit, holdsButterfly } from "../radix4/hardware.ts";
import {
  oneUnitDatapath,
  oneUnitMachine,
  oneUnitSchedule,
  ROWS,
  UNIT_STRETCH,
} from "../radix4/one-unit.ts";
import { narrateOneUnit, sweepStory } from "../radix4/story.ts";
import { unitHeadings, unitMarks } from "../radix4/unit-marks.ts";

const UNIT = ctfntUnit("module", "Module", "ctfnt.unit");

export const createDesign: DesignFactory = (info) => {
  const machine = oneUnitMachine(fieldOf(info), UNIT);
  const story = sweepStory(machine, {
    transform: "2 passes of 4 butterflies",
    details: [
      { text: "NTT: 4-point transforms, twiddles, 4-point again" },
      {
        text: "(a + c) ± (b + d),  (a − c) ± ω^{4}(b − d)",
        indent: 1,
        isActive: holdsButterfly("operands"),
      },
      {
        text: "times ω^{k}: a shift if that is a power of 2",
        indent: 1,
        isActive: holdsButterfly(`${UNIT.path}.multiply_q`),
      },
    ],
    narrateTransform: (frame, show) => narrateOneUnit(machine, frame, show),
  });
  const datapath = oneUnitDatapath(machine, {
    caption:
      "One module does a 4-point transform a cycle with adders alone. The twiddles come after it, " +
      "as shifts («) wherever they are powers of 2: modulo the paper's prime, all are. Click the module.",
    convolutionTitle: "Convolution unit: X·Y",
    marks: () => [
      ...unitHeadings(UNIT, ROWS, UNIT_STRETCH, ["CTFNT module", "Twiddles"], butterflyLabel),
      ...unitMarks(UNIT, ROWS, UNIT_STRETCH, machine.field.points),
    ],
  });
  return assembleCtfnt(machine, { story, datapath, schedule: oneUnitSchedule(machine, UNIT) });
};
