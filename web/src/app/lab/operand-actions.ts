import type { Offer, OperandName, Operands } from "../../designs/design.ts";
import { randomOperands } from "../../designs/presets.ts";
import { runProduct } from "../../designs/product.ts";
import type { Fault } from "../../engine/faults.ts";
import { RADIXES, type Radix } from "../../math/format-number.ts";
import { seededRandom } from "../../math/random.ts";
import { cancelSearch, searchParameters } from "./background.ts";
import { runWithFaults } from "./build-bench.ts";
import { operandTexts } from "./link.ts";
import { switchModel } from "./open-scene.ts";
import { modulusToSearch, readOperands } from "./read-operands.ts";
import { currentBench, updateBench, useLab } from "./store.ts";

/** Runs again and returns to the same cycle, so that only the values change. */
function rerun(operands: Operands, faults: readonly Fault[]): void {
  const { multiplier, frame } = currentBench();
  const damage: string[] = [];
  const run = runWithFaults(multiplier, operands, faults, damage);
  updateBench({ operands, frame: run.frame(Math.min(frame.cycle, run.lastCycle)) });
  useLab.setState({ notices: damage.map((message) => ({ message })) });
}

export function typeOperand(name: OperandName, text: string): void {
  updateBench({ texts: { ...currentBench().texts, [name]: text }, isTyped: true });
}

/** Runs what stands in the fields; if it cannot run, says why and keeps the last good run. */
export function applyTexts(): void {
  const { multiplier, texts, frame, operands: running } = currentBench();
  const { operands, problems } = readOperands(multiplier, texts);
  updateBench({ problems, appliedTexts: texts });
  const isRunning = (["x", "y", "m", "set"] as const).every(
    (name) => operands?.[name] === running[name],
  );
  if (operands && !isRunning) rerun(operands, frame.run.faults);

  const m = modulusToSearch(multiplier, texts);
  if (m === undefined) cancelSearch();
  else void searchParameters(multiplier, m).then((isFound) => isFound && applyTexts());
}

export function setOperands(operands: Operands): void {
  updateBench({ texts: operandTexts(operands, currentBench().radix), isTyped: false });
  applyTexts();
}

export function setParameterSet(set: string | undefined): void {
  const { set: _, ...numbers } = currentBench().texts;
  updateBench({ texts: set === undefined ? numbers : { ...numbers, set }, isTyped: true });
  applyTexts();
}

export function setRandomOperands(): void {
  const { model, design } = currentBench().multiplier;
  const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  setOperands(randomOperands(model.info, design, seededRandom(seed)));
}

export function acceptOffer({ operands, model }: Offer): void {
  const { texts, radix } = currentBench();
  if (operands) {
    updateBench({ texts: { ...texts, ...operandTexts(operands, radix) } });
    applyTexts();
  }
  if (model) switchModel(model);
}

/** The fields follow the radix, unless the user wrote them. */
export function setRadix(radix: Radix): void {
  const { isTyped, operands } = currentBench();
  updateBench({ radix, ...(!isTyped && { texts: operandTexts(operands, radix) }) });
}

export function nextRadix(): void {
  setRadix(RADIXES[RADIXES.indexOf(currentBench().radix) + 1] ?? RADIXES[0]);
}

export function addFault(fault: Fault): void {
  const { operands, frame } = currentBench();
  rerun(operands, [...frame.run.faults, fault]);
}

/** Adds a fault and goes to its cycle. One that cannot take effect throws, and nothing changes. */
export function injectFault(fault: Fault): void {
  const { multiplier, operands, frame } = currentBench();
  const run = runProduct(multiplier, operands, { faults: [...frame.run.faults, fault] });
  updateBench({ frame: run.frame(fault.cycle), isPlaying: false });
  useLab.setState({ notices: [] });
}

export function removeFault(fault: Fault): void {
  const { operands, frame } = currentBench();
  const others = frame.run.faults.filter((other) => other !== fault);
  rerun(operands, others);
}
