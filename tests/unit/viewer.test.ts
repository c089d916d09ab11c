import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { isSearchingStops } from "../../web/src/app/viewer/breakpoints.ts";
import { productViewer, setOperands } from "../../web/src/app/viewer/product.ts";
import { restoreScene, shortScene } from "../../web/src/app/viewer/restore.ts";
import { openingView, Viewer, ViewerContext } from "../../web/src/app/viewer/viewer.ts";
import { figuresOf } from "../../web/src/designs/figures.ts";
import { stepName } from "../../web/src/designs/narration.ts";
import { expectedResult } from "../../web/src/designs/product.ts";
import { HostProtocol } from "../../web/src/engine/host.ts";
import { Run } from "../../web/src/engine/run.ts";
import { bytesOf, SimulatedRecording } from "../../web/src/engine/simulation.ts";
import { readScene, sceneLink, TOOLS } from "../../web/src/links/scene.ts";
import { rsaKey } from "../support/keys.ts";
import { load } from "../support/models.ts";

// These read the page as they load.
vi.mock("../../web/src/views/paint-classes.ts", () => ({}));
vi.mock("../../web/src/app/theme.ts", () => ({ useTheme: () => "light" }));
vi.mock("../../web/src/views/first-sign.ts", () => ({ firstSignOfUser: new Promise(() => {}) }));
// A static page would never get what is fetched on demand.
vi.mock("../../web/src/app/controls/on-demand.tsx", () => ({
  popup: () => () => null,
  onDemand: () => () => () => null,
}));

const multiplier = await load("arch2-toy");

function open(fields) {
  const { scene, damage } = readScene(`#/lab/arch2-toy?${fields}`);
  return new Viewer(restoreScene(multiplier, scene, damage));
}

test("two viewers of one model leave each other alone", () => {
  const [first, second] = [open("cycle=5"), open("cycle=5")];
  const { frame } = second.view;
  setOperands(first, { x: 1n, y: 2n, m: 7n });
  first.seek(9);
  expect(second.view.frame).toBe(frame);
  expect(bytesOf(frame.at(9))).toEqual(bytesOf(open("cycle=9").view.frame));
  expect(bytesOf(first.view.frame)).not.toEqual(bytesOf(frame.at(9)));
});

test("no field of a shared link or an embed snippet holds a private key", () => {
  const viewer = productViewer(multiplier, {});
  for (const key of Object.values(rsaKey().privateForms)) {
    viewer.update({ selection: key });
    for (const page of ["lab", "embed"]) {
      expect(sceneLink(shortScene(viewer.view), page)).toContain("select=private-key:removed");
    }
  }
});

describe("200 breakpoints", () => {
  const fields = `cycle=0${"&break=if:cycle==9".repeat(199)}&break=if:cycle==6`;

  /** Each look at the clock takes a millisecond, so even a toy's search needs many slices. */
  function openSlowly() {
    let now = 0;
    vi.spyOn(performance, "now").mockImplementation(() => now++);
    const replays = vi.spyOn(Run.prototype, "scan");
    onTestFinished(() => vi.restoreAllMocks());
    return { viewer: open(fields), replays };
  }

  test("share one replay, during which the viewer can be used", async () => {
    const { viewer, replays } = openSlowly();
    viewer.seek(2);
    expect([viewer.position, isSearchingStops(viewer.view)]).toEqual([2, true]);
    await viewer.runToBreakpoint(1);
    expect(viewer.position).toBe(6);
    expect(replays).toHaveBeenCalledTimes(1);
  });

  test("are searched for again with other operands, and playing waits for that", async () => {
    const { viewer } = openSlowly();
    await vi.waitUntil(() => !isSearchingStops(viewer.view), 60_000);
    setOperands(viewer, { x: 1n, y: 2n, m: 7n });
    viewer.seek(0, true);
    viewer.advance(20);
    expect(viewer.position).toBe(0);
    await vi.waitUntil(() => !isSearchingStops(viewer.view), 60_000);
    viewer.advance(20);
    expect([viewer.position, viewer.isPlaying]).toEqual([6, false]);
  });
});

describe("a run from elsewhere", async () => {
  const { default: ToolPanel } = await import("../../web/src/app/debugger/ToolPanel.tsx");
  const { narration } = await import("../../web/src/app/viewer/captions.tsx");
  const parts = await Promise.all([
    import("../../web/src/app/lab/FigureArea.tsx"),
    import("../../web/src/app/lab/panels/control-panels.tsx"),
    import("../../web/src/app/lab/panels/ReferencePanel.tsx"),
    import("../../web/src/app/viewer/Scrubber.tsx").then(({ Scrubber }) => ({ Scrubber })),
  ]);
  const { Selected } = await import("../../web/src/app/lab/Selected.tsx");
  const panels = [
    createElement(Selected, { key: "selected", selection: "signal:done_o" }),
    ...parts.flatMap(Object.values).map((part, key) => createElement(part, { key })),
    ...Object.keys(TOOLS).map((tool) => createElement(ToolPanel, { key: tool, tool })),
  ];
  const { model, design } = multiplier;
  const state = model.controller.register;
  const operands = { x: 21n, y: 27n, m: 29n };
  const expected = expectedResult(design, operands);
  const job = { ...design.plan(operands), expected };

  function recorded(expectation, binding) {
    const protocol = new HostProtocol(job);
    return new Run(new SimulatedRecording(model, protocol), { ...expectation, protocol }, binding);
  }

  /** The text of all panels, in the middle of the run and at its end. */
  function shown(subject) {
    vi.stubGlobal("window", { devicePixelRatio: 1 });
    vi.stubGlobal("document", { documentElement: {} });
    vi.stubGlobal("getComputedStyle", () => ({ fontSize: "14px" }));
    vi.stubGlobal("matchMedia", () => ({ matches: true }));
    onTestFinished(() => vi.unstubAllGlobals());
    const viewer = new Viewer(openingView(subject));
    viewer.select("signal:done_o");
    const pages = [() => viewer.leap(1), () => viewer.seek(viewer.last)].map((move) => {
      move();
      const page = createElement(ViewerContext, { value: viewer }, ...panels);
      // A static page leaves these out, since they are written in place.
      const { design: shownDesign, frame } = viewer.view;
      const live = [narration(viewer.view), shownDesign && stepName(shownDesign, frame)];
      return renderToStaticMarkup(page) + live.join();
    });
    return pages.join();
  }

  test("needs no design, figure or controller", () => {
    const binding = { lookUp: (name) => model.signals.lookUp(name), controller: undefined };
    const page = shown({ run: recorded({ expected, checkpoints: [] }, binding), figures: [] });
    expect(page).toContain("as expected");
    expect(page).toContain("This run cannot be simulated again.");
    expect(page).not.toContain("fsm-panel");
  });

  test.each([state, "done_o", job.checkpoints[0].signals[0]])("may lack %s", (absent) => {
    const lookUp = (name) => (name === absent ? undefined : model.signals.lookUp(name));
    const run = recorded(job, { lookUp, controller: model.controller });
    const page = shown({ run, design, figures: figuresOf(multiplier) });
    expect(page.includes("Not checked:")).toBe(absent !== state);
    expect(page.includes("Every checkpoint matches")).toBe(absent === state);
  });
});
