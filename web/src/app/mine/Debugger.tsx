// The workbench and its debugger, on one product of the user's design.
import { ArrowLeft } from "lucide-react";
import { createContext, type ReactElement, use, useEffect, useMemo } from "react";
import { hierarchyOf, type Instance } from "../../engine/hierarchy.ts";
import { readScene } from "../../links/scene.ts";
import type { Verdict } from "../../tester/examine.ts";
import { RichText } from "../../views/RichText.tsx";
import { usePlace, useValues } from "../debugger/editor/follow-run.ts";
import { OwnEditorContext } from "../debugger/SourcePanel.tsx";
import { RadixChoice } from "../lab/RadixChoice.tsx";
import { Workbench } from "../lab/Workbench.tsx";
import { MessagePage } from "../MessagePage.tsx";
import type { Visit } from "../navigation.ts";
import { TopBar } from "../TopBar.tsx";
import { useLoaded } from "../use-loaded.ts";
import { ErrandProgress, Notices } from "../viewer/Notices.tsx";
import { useSceneInAddress } from "../viewer/open-scene.ts";
import { addressScene } from "../viewer/restore.ts";
import { showInFigure } from "../viewer/show-in-figure.ts";
import { type Viewer, ViewerContext } from "../viewer/viewer.ts";
import { debugLink, linkTo, openViewer } from "./open-debugger.ts";
import { ProjectEditor } from "./ProjectEditor.tsx";
import { type OwnProject, projectLink } from "./projects.ts";
import { Headline, Trouble } from "./Report.tsx";
import { errands, type Test, useTesting } from "./testing.ts";

const ProjectContext = createContext<OwnProject | undefined>(undefined);

function OwnEditor({ instance }: { instance: Instance }): ReactElement {
  const project = use(ProjectContext) as OwnProject;
  const { last, lastGood } = useTesting();
  const [place, goTo] = usePlace(instance, last?.trouble);
  const isAsItRan = project.files[place.file] === lastGood?.of.files[place.file];
  const { annotations, caption } = useValues(place.file, instance, isAsItRan);
  return (
    <ProjectEditor {...{ project, place, annotations }} test={last} onGoTo={goTo}>
      <span className="caption spacer" role="status">
        {isAsItRan ? caption : "Not run yet: the last good run is still shown."}
      </span>
    </ProjectEditor>
  );
}

function Summary(props: { project: OwnProject; test: Test; verdict: Verdict }): ReactElement {
  const { project, test, verdict } = props;
  return (
    <section className="card report-card" aria-label="The test">
      <Headline top={test.top} verdict={verdict} />
      {verdict.diagnosis && (
        <p>
          <RichText text={`${verdict.diagnosis.text} ${verdict.wrongStep?.text ?? ""}`} />{" "}
          <a href={debugLink(project, verdict)}>Go to the simplest failure</a>
        </p>
      )}
    </section>
  );
}

function revealDivergence(viewer: Viewer): void {
  const { cycle, run } = viewer.view.frame;
  if (run.divergence?.cycle !== cycle) return;
  const { signal } = run.divergence;
  showInFigure(viewer, hierarchyOf(run.circuit).ownerOf(signal), signal);
}

export function Debugger({ project, visit }: { project: OwnProject; visit: Visit }): ReactElement {
  const own = (test?: Test): Test | undefined => (test?.of.id === project.id ? test : undefined);
  const last = useTesting((state) => own(state.last));
  const test = useTesting((state) => own(state.lastGood));
  const { build, verdict } = test ?? {};
  const wanted = useMemo(
    () => build && verdict && { build, verdict, visit },
    [build, verdict, visit],
  );
  const loaded = useLoaded(wanted, async (before: { viewer: Viewer; visit: Visit } | undefined) => {
    const { build, verdict } = wanted as NonNullable<typeof wanted>;
    // After an edit the place stays as it was.
    const { scene, damage } =
      before?.visit === visit
        ? { scene: addressScene(before.viewer.view), damage: [] }
        : readScene(visit.hash);
    return { viewer: await openViewer(build, verdict, scene, damage), visit };
  });
  const viewer = loaded.latest?.viewer;
  const opened = {
    ...loaded,
    value: loaded.value?.viewer,
    latest: viewer,
    link: "#/mine",
    errands,
  };
  useSceneInAddress(visit, opened, (view) => linkTo(project, addressScene(view)));
  useEffect(() => {
    const frame = viewer && requestAnimationFrame(() => revealDivergence(viewer));
    return () => cancelAnimationFrame(frame ?? 0);
  }, [viewer]);

  const back = (
    <a className="button quiet" href={projectLink(project)}>
      <ArrowLeft aria-hidden /> Files and report
    </a>
  );
  if (!viewer || !test?.verdict) {
    const isBusy = !loaded.error && !last?.trouble;
    return (
      <MessagePage isBusy={isBusy} title={isBusy ? "Opening your design…" : "It did not open"}>
        <ErrandProgress errands={errands} />
        {!isBusy && <p role="alert">{loaded.error?.message ?? last?.trouble?.[0]?.message}</p>}
        {back}
      </MessagePage>
    );
  }
  const toolbar = (
    <TopBar>
      {back}
      <span className="spacer" />
      <RadixChoice />
    </TopBar>
  );
  const notices = (
    <>
      <ErrandProgress errands={errands} />
      <Notices opened={opened} hasRun />
    </>
  );
  const lead = last?.trouble ? (
    <div className="report">
      <Trouble project={project} test={last} />
    </div>
  ) : (
    <Summary project={project} test={test} verdict={test.verdict} />
  );
  return (
    <ViewerContext value={viewer}>
      <ProjectContext value={project}>
        <OwnEditorContext value={OwnEditor}>
          <Workbench isLoading={loaded.isLoading} {...{ toolbar, notices, lead }} />
        </OwnEditorContext>
      </ProjectContext>
    </ViewerContext>
  );
}
