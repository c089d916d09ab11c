// The two views of a mapping: its tasks by iteration and word, and by PE and cycle.
import { at } from "../../math/arrays.ts";
import type { Figure } from "../../scene/figure.ts";
import type { Frame } from "../../scene/frame.ts";
import { taskGraphDiagram } from "../../scene/task-graph.ts";
import { type TaskSchedule, taskScheduleDiagram } from "../../scene/task-schedule.ts";
import { type Mapping, taskGraphOf } from "./mapping.ts";

export interface TaskCaptions {
  dataflow: string;
  schedule: string;
  /** What the diagonal arrows carry, if the graph has any. */
  shifted?: string;
}

/** `mappingOf` is given the run's cycle 0, since a run may hold several products. */
export function taskFigures(
  mappingOf: (start: Frame) => Mapping,
  captions: TaskCaptions,
  queue?: TaskSchedule["queue"],
): Figure[] {
  const legend: Figure["legend"] = [
    { role: "sum", label: "word of S" },
    { role: "carry", label: "carry" },
    ...(captions.shifted ? [{ role: "select" as const, label: captions.shifted }] : []),
  ];
  const scheduleOf = (mapping: Mapping): TaskSchedule => ({
    graph: taskGraphOf(mapping),
    queue,
    units: mapping.pes.length,
    unitOf: (task) => mapping.place(task).pe.index,
    taskAfter: (unit, count) => at(mapping.pes, unit).taskAfter(count),
    endState: "COLLECT",
  });
  return [
    {
      id: "dataflow",
      title: "Dataflow",
      caption: captions.dataflow,
      legend,
      draw: (_, start) => taskGraphDiagram(taskGraphOf(mappingOf(start))),
    },
    {
      id: "schedule",
      title: "Schedule",
      caption: captions.schedule,
      legend,
      draw: (_, start) => taskScheduleDiagram(scheduleOf(mappingOf(start)), start),
    },
  ];
}
