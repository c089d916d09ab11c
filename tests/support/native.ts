// Replaying the host's side of a run on a native build, which has the RTL's assertions.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { readModelSpecs } from "../../wasm/build/families.ts";
import { RTL_DIR } from "../../wasm/build/paths.ts";
import { runProduct } from "../../web/src/designs/product.ts";
import { load, randomCases } from "./models.ts";
import { temporaryFile } from "./temporary.ts";

const PORT = ["host_we_i", "host_addr_i", "host_wdata_i", "start_i"];

export function specOf(id) {
  return readModelSpecs().find(({ info }) => info.id === id);
}

/** The model with `sound` replaced by `flawed` in one of its sources. */
export function withFlaw(spec, path, sound, flawed) {
  const source = readFileSync(join(RTL_DIR, path), "utf8");
  if (!source.includes(sound)) throw new Error(`${path} no longer holds "${sound}".`);
  const copy = temporaryFile(basename(path), source.replace(sound, flawed));
  return { ...spec, sources: spec.sources.map((other) => (other === path ? copy : other)) };
}

export function portValuesOf(frames) {
  return Array.from(frames, (frame) => PORT.map((name) => frame.number(name)));
}

/** The program prints the signals of `names`, which begin with the top, on one line a cycle. */
export function simulate(program, names, portValues, args = []) {
  const input = [
    names.length,
    ...names.map((name) => name.replace(/\.(\w+)$/, " $1")),
    ...portValues.map((values) => values.join(" ")),
  ].join("\n");
  const { status, stdout, stderr } = spawnSync(program, args, {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 29,
  });
  return { status, stdout, errors: stderr + stdout.match(/%Error.*/g) };
}

/** One random product, printing a port of the top. */
export async function replayProduct(builder, spec, port) {
  const multiplier = await load(spec.info.id);
  const run = runProduct(multiplier, randomCases(multiplier, 1)[0]);
  const program = await builder.build(spec);
  return { run, ...simulate(program, [`${spec.top}.${port}`], portValuesOf(run.frames())) };
}
