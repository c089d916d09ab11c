// Makes a `Design` of the parts that differ between the radix-4 multipliers.
import type { Figure } from "../../../scene/figure.ts";
import type { Design } from "../../design.ts";
import { cyclesByStep, examples, hostProgram, NO_FACTOR, operandsIn } from "../common.ts";
import { dataflowFigure } from "../dataflow-figure.ts";
import { ctfntButterflies } from "./butterfly-figure.ts";
import { ctfntFigure } from "./ctfnt-figure.ts";
import { type Hardware, isWorking, stepUnitsOf } from "./hardware.ts";
import { memoryFigure } from "./memory-figure.ts";
import { ctfntStages, type Probes, probesOf } from "./probes.ts";
import { cooleyTukey, type Transforms, workOutProduct } from "./reference.ts";
import type { Story } from "./story.ts";

/** Cycles for each point that no run of these designs comes near. */
const CYCLE_LIMIT_PER_POINT = 16;

interface Parts {
  transforms: Transforms;
  probes: Probes;
  story: Story;
  figures: Figure[];
}

export function assemble(
  { field, units }: Hardware,
  { transforms, probes, story, figures }: Parts,
): Design {
  return {
    factor: NO_FACTOR,
    examples: examples(field),
    operandsIn: (image) => operandsIn(image, field),
    plan: (operands) => ({
      ...hostProgram(operands, field),
      get checkpoints() {
        return probes.checkpoints(workOutProduct(operands.x, operands.y, field, transforms));
      },
      finishStates: ["CARRY"],
      cycleLimit: CYCLE_LIMIT_PER_POINT * field.points,
    }),
    extraCycles: cyclesByStep,
    units: {
      name: units.length > 1 ? "modules" : "module",
      isBusy: units.map((unit) => isWorking(unit, 0)),
    },
    ...story,
    figures,
  };
}

/** A design made of CTFNT modules has only its story and a few figures to itself. */
export function assembleCtfnt(
  hardware: Hardware,
  own: { story: Story; datapath: Figure; schedule: Figure; memory?(probes: Probes): Figure },
): Design {
  const probes = probesOf(hardware, ctfntStages(hardware));
  return assemble(hardware, {
    transforms: cooleyTukey(hardware.field, { dividesLast: hardware.isFused }),
    probes,
    story: own.story,
    figures: [
      own.datapath,
      ctfntFigure(hardware),
      ctfntButterflies(hardware, probes),
      dataflowFigure(hardware.field, probes.flow, stepUnitsOf(hardware)),
      own.memory?.(probes) ?? memoryFigure(hardware),
      own.schedule,
    ],
  });
}
