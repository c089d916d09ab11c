import type { DesignFactory } from "../../design.ts";
import { dataflowFigure } from "../dataflow-figure.ts";
import type { Field } from "../field.ts";
import { fieldOf } from "../field.ts";
import { forwardSchedule, inverseSchedule, transformColumns } from "../ntt16-radix2/reference.ts";
import { assemble } from "../radix4/assemble.ts";
import { holdsButterfly, stepUnitsOf } from "../radix4/hardware.ts";
import { memoryFigure } from "../radix4/memory-figure.ts";
import { oneUnitHardware, oneUnitSchedule } from "../radix4/one-unit.ts";
import { probesOf } from "../radix4/probes.ts";
import { dividing, type Transforms } from "../radix4/reference.ts";
import { narrateOneUnit, sweepStory } from "../radix4/story.ts";
import { butterflyFigure } from "./butterfly-figure.ts";
import { datapathFigure } from "./datapath-figure.ts";
import { genericStages, PATH, UNIT } from "./hardware.ts";
import { moduleFigure } from "./module-figure.ts";

/** The generic module computes Algorithm 2 itself. The products are divided before the inverse. */
export function radix2Transforms(field: Field): Transforms {
  const { points } = field;
  return {
    forward: (input) => transformColumns(input, forwardSchedule(points), field),
    inverse: (input) =>
      transformColumns(input.map(dividing(field)), inverseSchedule(points), field),
  };
}

export const createDesign: DesignFactory = (info) => {
  const field = fieldOf(info);
  const hardware = oneUnitHardware(field, UNIT);
  const probes = probesOf(hardware, genericStages(hardware));
  const story = sweepStory(hardware, {
    transform: "2 passes of 4 butterflies",
    details: [
      { text: "butterfly: two layers of (a + ω^{k}b, a − ω^{k}b)" },
      { text: "lanes 0 with 2, 1 with 3", indent: 1, isActive: holdsButterfly(`${PATH}.middle_q`) },
      { text: "lanes 0 with 1, 2 with 3", indent: 1, isActive: holdsButterfly(`${PATH}.write_q`) },
    ],
    narrateTransform: (frame, show) => narrateOneUnit(hardware, frame, show),
  });
  return assemble(hardware, {
    transforms: radix2Transforms(field),
    probes,
    story,
    figures: [
      datapathFigure(hardware),
      moduleFigure(field),
      butterflyFigure(hardware, probes),
      dataflowFigure(field, probes.flow, stepUnitsOf(hardware)),
      memoryFigure(hardware),
      oneUnitSchedule(hardware, UNIT),
    ],
  });
};
