import { randomOperands } from "../../web/src/designs/presets.ts";
import type { Exercise, Hunt, Prediction } from "../../web/src/exercises/exercise.ts";
import { eventOf } from "../../web/src/exercises/readings.ts";

const bothBranches: Prediction = {
  kind: "predict",
  id: "select-a-branch",
  title: "Guess both, keep one",
  models: ["arch2-toy-16"],
  pose({ dice, run }) {
    const j = dice.integer(1, 2);
    const core = `pe[${j}].core`;
    const { operands, before, after } = dice.until(() => {
      const operands = dice.residues(dice.odd(32_769n, 65_535n));
      const finished = run(operands);
      const after = finished.frame(eventOf(finished, `sum ${j}`, dice.integer(3, 14)).cycle);
      const before = after.at(after.cycle - 1);
      const isTelling = after.isHigh(`${core}.select_i`) && before.read(`${core}.known_sum`) >= 8n;
      return isTelling && { operands, before, after };
    });
    const input = (name: string): bigint => before.read(`${core}.${name}`);
    const known = input("known_sum");
    const answer = after.read(`${core}.word_o`);
    return {
      text: `PE ${j} of Architecture 2 works on 4-bit words. It knows only the low three bits of its word of S, and adds the terms below for both values of the top bit. A cycle later that bit turns out to be 1. Which 4-bit word does the PE deliver, before halving?`,
      givens: [
        ["Known bits of S", input("s_i")],
        [`x·Y^{(${j})}`, input("xy")],
        [`q·M^{(${j})}`, input("qm")],
        ["Carry in", input("carry_i")],
      ],
      label: "The word",
      answer,
      slips: [
        [known % 16n, "That is the even branch, which assumed that the missing bit is 0."],
        [(known + 1n) % 16n, "The missing bit is the top one of four, so it is worth 8, not 1."],
        [
          known + 8n,
          "That is the whole sum. The word is its low four bits; the rest is the carry.",
        ],
        [answer / 2n, "That is the word after halving."],
      ],
      hint: "Add the four terms, and the weight of bit 3. Then split the sum into a carry and a word.",
      solution: `The known terms add up to ${known}, which is the even branch. The odd branch is ${known} + 8 = ${known + 8n}: a carry of ${after.read(`${core}.carry_o`)} and the word ${answer}. Both branches have the same low three bits.`,
      sight: { operands, view: "pe", part: String(j), cycle: after.cycle },
    };
  },
};

const nextState: Prediction = {
  kind: "predict",
  id: "controller-state",
  title: "Where is the controller?",
  models: ["arch2-toy-16"],
  pose({ dice, run, multiplier }) {
    const operands = dice.residues(dice.odd(32_769n, 65_535n));
    const finished = run(operands);
    const time = dice.integer(15, 26);
    const cycle = finished.timeline.startOf("compute") + time;
    return {
      text: `This Architecture 2 has n = 16 and e = 5 PEs. It is in RUN while PE 0 has work, and in DRAIN until the last PE has done its last task. COLLECT takes one cycle, and SUBTRACT one for each word. PE 0 does its first task at time 0. Which state is it in at time ${time}?`,
      givens: [],
      label: "The state",
      answer: finished.frame(cycle).state,
      choices: multiplier.model.controller?.states,
      slips: [
        ["IDLE", "IDLE ended just before time 0, and returns only when the host writes again."],
        [
          "RUN",
          "PE 0 does one iteration a cycle, without a stall, and there are 16. When is its last?",
        ],
        [
          "DRAIN",
          "PE j does iteration i at time i + j. DRAIN covers just the tasks that come after PE 0's last.",
        ],
      ],
      hint: "PE j does iteration i at time i + j, and both count from 0. When does PE 4 do iteration 15?",
      solution:
        "PE 0 works at times 0 to 15 (RUN), and PE 4 ends at 15 + 4 = 19 (DRAIN). Then come COLLECT at 20, SUBTRACT from 21 to 25, and DONE.",
      sight: {
        operands,
        view: "fsm",
        cycle,
        note: `Loading comes first, so time ${time} is cycle ${cycle}.`,
      },
    };
  },
};

const latency: Prediction = {
  kind: "predict",
  id: "cycles-at-full-size",
  title: "Cycles at full size",
  models: [
    "arch2-1024",
    "arch2-1024-w32",
    "arch2-2048",
    "arch2-2048-w32",
    "arch2-3072-w32",
    "arch2-4096-w32",
  ],
  pose({ dice, run, multiplier: { model, design } }) {
    const operands = randomOperands(model.info, design, dice.bits);
    const { timeline } = run(operands);
    const [n, w] = [model.info.bits, Number(model.info.params.w)];
    const e = Math.ceil((n + 1) / w);
    const answer = timeline.cyclesIn("compute");
    return {
      text: "Architecture 2 has one PE for each word of the partial sum S, which stays below 2M. How many cycles pass from the first task to the end of the last, before the final subtraction?",
      givens: [
        ["Operand bits n", n],
        ["Word bits w", w],
      ],
      label: "Cycles",
      answer,
      slips: [
        [answer - 1, "One short. S can need n + 1 bits: how many words is that?"],
        [answer + 1, "One too many. The last PE runs e − 1 cycles behind the first, not e."],
        [
          2 * n + e - 1,
          "That is Tenca and Koç's count. With speculation, an iteration starts every cycle.",
        ],
        [n * e, "That is the number of tasks, but the PEs work side by side."],
        [n, "PE 0 has finished by then, but the PEs behind it have not."],
      ],
      hint: "PE j does iteration i in cycle i + j. Count the iterations and the words.",
      solution: `S has e = ⌈${n + 1} / ${w}⌉ = ${e} words. PE 0 takes ${n} cycles and the last PE ends ${e - 1} later: n + e − 1 = ${answer}.`,
      sight: {
        operands,
        view: "schedule",
        cycle: timeline.startOf("finish") - 1,
        note: `The work began in cycle ${timeline.startOf("compute")}, so this is the last of ${answer}.`,
      },
    };
  },
};

const wrongBranch: Hunt = {
  kind: "hunt",
  id: "hunt-second-thoughts",
  title: "Second thoughts",
  bug: "wrong-branch",
  text: "Someone saved a few gates in this 5-bit Architecture 2. Many products are still right.",
  draw: (dice) => dice.residues(dice.odd(17n, 31n)),
  fixed: ["x", "m"],
  exposing: { x: 21n, y: 27n, m: 29n },
  view: "datapath",
  hints: {
    input: "The guess matters only when a select bit is 1. Try a y with more ones in it.",
    line: "In the first wrong cycle, compare the PE's outputs with its two branches and its select bit.",
  },
  explanation:
    "The select bit picks the word's top bit, but the carry always comes from the even branch. That is the wrong branch whenever the missing bit is 1 and adding it overflows the word.",
};

export default [bothBranches, nextState, latency, wrongBranch] satisfies Exercise[];
