// Sizes that nobody has built: the RTL, the reference and every figure must all follow.
import { expect, test } from "vitest";
import { figuresOf, partToShow } from "../../web/src/designs/figures.ts";
import { narrate } from "../../web/src/designs/narration.ts";
import { worstCases } from "../../web/src/designs/presets.ts";
import { runProduct } from "../../web/src/designs/product.ts";
import { areaOfInterest, svgDocument } from "../../web/src/views/svg/document.ts";
import { compiledModel } from "../support/compiler.ts";
import { exampleRun, sampleCycles } from "../support/models.ts";

test.for([
  ["arch2-1024", "N=384 W=64", 384],
  ["arch2-toy", "N=521 W=256", 521],
  ["arch2-toy", "N=4", 4],
  ["arch2-radix4-toy", "N=255 W=37", 255],
  ["tenca-koc-toy", "N=127 W=31 P=1", 127],
  ["tenca-koc-1024", "N=256 W=64 P=3", 256],
  ["harris-toy", "N=130 W=40 P=40", 130],
  ["harris-toy", "N=70 W=32 P=64", 70],
  ["arch1-toy", "N=100 W=33 P=7", 100],
  ["arch1-toy", "N=4 W=4 P=4", 4],
  ["arch1-carry-save-toy", "N=192 W=64 P=4", 192],
  ["mcivor-1024", "N=384 W=64", 384],
  ["mcivor-toy", "N=2", 2],
  ["ntt16-radix2-toy", "K=32 DIGIT=30", 240],
  ["ntt16-radix4-192", "K=4 DIGIT=1", 8],
  ["ntt16-ctfnt-toy", "K=32 DIGIT=7", 56],
  ["ssma-partial-toy", "K=32 DIGIT=8", 64],
  ["ssma-full-toy", "K=32 POINTS=256 DIGIT=4", 512],
  ["strassen-toy", "K=32 DIGIT=16", 128],
  ["strassen-toy", "K=32 RADIX=8 DIGIT=12", 384],
  ["strassen-8192", "RADIX=16 DIGIT=24", 3072],
  ["fmlm3-toy", "POINTS=16 DIGIT=24 CORE=24", 384],
  ["fmlm3-1024-p64-alg3-bf2", "POINTS=8 DIGIT=128 ALGORITHM=2", 1024],
  ["fmlm3-1024-p64-alg3-bf2", "POINTS=256 DIGIT=4", 1024],
  ["amns-seq-toy", "W=20", 64],
  ["amns-semi-toy", "N=8 W=54", 384],
  ["amns-seq-128", "LAMBDA_BITS=3", 128],
])("%s with %s", async ([id, settings, bits]) => {
  const parameters = Object.fromEntries(settings.split(" ").map((setting) => setting.split("=")));
  const multiplier = await compiledModel(id, parameters);
  const { model, design } = multiplier;
  expect(model.info.bits).toBe(bits);
  expect(multiplier.source.build.warnings).toEqual([]);
  for (const { operands } of worstCases(model.info, design)) {
    expect(runProduct(multiplier, operands).divergence).toBeUndefined();
  }

  const run = exampleRun(multiplier);
  expect(run.verdict).toBe("passed");
  for (const cycle of sampleCycles(run)) narrate(design, run.frame(cycle), String);
  const frame = run.frame(
    run.timeline.startOf("compute") + (run.timeline.cyclesIn("compute") >> 1),
  );
  for (const figure of figuresOf(multiplier)) {
    const diagram = figure.draw(partToShow(figure, undefined, frame), run.frame(0));
    const area = areaOfInterest(diagram, frame);
    const picture = svgDocument({ diagram, frame, radix: "hex", area, title: "" });
    expect(picture, figure.id).not.toMatch(/NaN|undefined|cannot be drawn/);
  }
  expect([...run.absent]).toEqual([]);
});
