// The two views of a mapping: its tasks by iteration and word, and by PE and cycle.
import { at } from "../../math/arrays.ts";
import type { Figure } from "../../scene/figure.ts";
import { taskGraphDiagram } from "../../scene/task-graph.ts";
import { type TaskSchedule, taskScheduleDiagram } from "../../scene/task-schedule.ts";
import { type Mapping, taskGraphOf } from "./mapping.ts";

export interface TaskCaptions {
  dataflow: string;
  schedule: string;
  /** What the diagonal arrows carry, if the graph has any. */
  shifted?: string;
}

export function taskFigures(
  mapping: Mapping,
  captions: TaskCaptions,
  queue?: TaskSchedule["queue"],
): Figure[] {
  const graph = taskGraphOf(mapping);
  const legend: Figure["legend"] = [
    { role: "sum", label: "word of S" },
    { role: "carry", label: "carry" },
    ...(captions.shifted ? [{ role: "select" as const, label: captions.shifted }] : []),
  ];
  const schedule: TaskSchedule = {
    graph,
    queue,
    units: mapping.pes.length,
    unitOf: (task) => mapping.place(task).pe.index,
    taskAfter: (unit, count) => at(mapping.pes, unit).taskAfter(count),
    endState: "COLLECT",
  };
  return [
    {
      id: "dataflow",
      title: "Dataflow",
      caption: captions.dataflow,
      legend,
      draw: () => taskGraphDiagram(graph),
    },
    {
      id: "schedule",
      title: "Schedule",
      caption: captions.schedule,
      legend,
      draw: (_, start) => taskScheduleDiagram(schedule, start),
    },
  ];
}
