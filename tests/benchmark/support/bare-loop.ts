import { readNumber } from "../../../web/src/engine/bits.ts";

/** The inputs of cycles 1 and on, and the sum of what the read port showed in them. */
export function recordPort(model, { expectation: { protocol }, timeline, lastCycle }) {
  const readData = model.signals.get(protocol.output);
  const doneAt = timeline.startOf("unload");
  const inputs = Array.from({ length: lastCycle + 1 }, (_, cycle) =>
    protocol.inputs(cycle, cycle < doneAt ? undefined : doneAt),
  );
  model.machine.restore(model.machine.resetState);
  const sum = inputs.reduce((total, cycle) => {
    model.machine.clock(cycle);
    return (total + readNumber(model.machine.state, readData)) >>> 0;
  }, 0);
  return { inputs, sum };
}
