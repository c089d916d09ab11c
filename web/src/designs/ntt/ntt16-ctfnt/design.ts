import type { DesignFactory } from "../../design.ts";
import { fieldOf } from "../field.ts";
import { assembleCtfnt } from "../radix4/assemble.ts";
import { butterflyLabel, ctfntUnit, holdsButterfly } from "../radix4/hardware.ts";
import { oneUnitDatapath, oneUnitHardware, oneUnitSchedule } from "../radix4/one-unit.ts";
import { narrateOneUnit, sweepStory } from "../radix4/story.ts";
import { drawUnit, drawUnitTitles } from "../radix4/unit-lanes.ts";

const UNIT = ctfntUnit("module", "Module", "ctfnt.unit");

export const createDesign: DesignFactory = (info) => {
  const hardware = oneUnitHardware(fieldOf(info), UNIT);
  const story = sweepStory(hardware, {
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
    narrateTransform: (frame, show) => narrateOneUnit(hardware, frame, show),
  });
  const datapath = oneUnitDatapath(hardware, {
    caption:
      "One module does a 4-point transform a cycle with adders alone. The twiddles come after it, " +
      "as shifts («) wherever they are powers of 2: modulo the paper's prime, all are. Click the module.",
    convolutionTitle: "Convolution unit: X·Y",
    drawUnit: (pen, place) => {
      drawUnitTitles(pen, UNIT, place, ["CTFNT module", "Twiddles"], butterflyLabel);
      drawUnit(pen, UNIT, place, hardware.field.points);
    },
  });
  return assembleCtfnt(hardware, { story, datapath, schedule: oneUnitSchedule(hardware, UNIT) });
};
