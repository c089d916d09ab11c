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
        text: "all but the first times ω^{k}",
        indent: 1,
        isActive: holdsButterfly(`${UNIT.path}.multiply_q`),
      },
    ],
    narrateTransform: (frame, show) => narrateOneUnit(hardware, frame, show),
  });
  const datapath = oneUnitDatapath(hardware, {
    caption:
      "One module does a 4-point transform a cycle with adders alone. The twiddles come after it, " +
      "and need only three multipliers, since the first is always 1. Click the module.",
    drawUnit: (pen, place) => {
      drawUnitTitles(pen, UNIT, place, ["CTFNT module", "Twiddles"], butterflyLabel);
      drawUnit(pen, hardware, UNIT, place);
    },
  });
  return assembleCtfnt(hardware, { story, datapath, schedule: oneUnitSchedule(hardware, UNIT) });
};
