// The Worker's half of testing a user's Verilog.
import { estimateArea } from "../../compiler/area.ts";
import { compile } from "../../compiler/compile.ts";
import type { Project } from "../../compiler/front/elaborate.ts";
import type { Resources } from "../../compiler/resources.ts";
import { unpackLibrary } from "../../compiler/support.ts";
import { type Judgement, judgeSource } from "../../exercises/ladder/judge.ts";
import { type Rung, receivedRung } from "../../exercises/ladder/rung.ts";
import { formatCount } from "../../math/format-number.ts";
import type { Progress } from "../../tester/campaign.ts";
import type { Compile } from "../../tester/compile-own.ts";
import { type Examination, examine } from "../../tester/examine.ts";
import type { Settings } from "../../tester/settings.ts";
import type { Files } from "../../tester/sources.ts";
import type { Report } from "../background.ts";

const REPORT_INTERVAL_MS = 100;

function compileWith(report: Report, yosys: WebAssembly.Module): Compile {
  return (project, clock) => {
    const build = compile(yosys, project, clock);
    report({ share: 0, message: "Finding out how to drive it." });
    return build;
  };
}

function progressTo(report: Report): Progress {
  let dueAt = 0;
  return (done, total) => {
    if (performance.now() < dueAt) return;
    dueAt = performance.now() + REPORT_INTERVAL_MS;
    report({ share: done / total, message: `Case ${formatCount(done)} of ${formatCount(total)}.` });
  };
}

export function examineFiles(
  report: Report,
  yosys: WebAssembly.Module,
  files: Files,
  settings: Settings,
): Promise<Examination> {
  return examine(files, settings, compileWith(report, yosys), progressTo(report));
}

export function judgeRung(
  report: Report,
  yosys: WebAssembly.Module,
  given: Rung | string,
  source: string,
  isDry: boolean,
): Promise<Judgement> {
  return judgeSource(receivedRung(given), source, compileWith(report, yosys), isDry);
}

export async function areaOf(
  yosys: WebAssembly.Module,
  libraryUrl: string,
  project: Project,
): Promise<Resources> {
  const library = await unpackLibrary(await (await fetch(libraryUrl)).blob());
  return estimateArea(yosys, library, project);
}
