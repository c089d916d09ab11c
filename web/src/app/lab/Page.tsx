import { type ReactElement, useEffect } from "react";
import { openInChecker, useDroppedFiles } from "../check/dropped-file.ts";
import { MessagePage } from "../MessagePage.tsx";
import { rewriteAddress, type Visit } from "../navigation.ts";
import { PageTitle } from "../PageTitle.tsx";
import { AlgorithmPanel } from "../panels/AlgorithmPanel.tsx";
import { FsmPanel } from "../panels/FsmPanel.tsx";
import { ReferencePanel } from "../panels/ReferencePanel.tsx";
import { ResultPanel } from "../panels/ResultPanel.tsx";
import { ADDRESS_DELAY_MS } from "../use-address.ts";
import { BackgroundProgress } from "./BackgroundProgress.tsx";
import { WithDebugDrawer } from "./DebugDrawer.tsx";
import { useEditLoop } from "./edit-loop.ts";
import { FigureArea } from "./FigureArea.tsx";
import { useFocusReleaseAfterClick } from "./keys.ts";
import { formatLink } from "./link.ts";
import { Narration } from "./Narration.tsx";
import { Notices, OperandProblems } from "./Notices.tsx";
import { OperandBar } from "./OperandBar.tsx";
import { openScene } from "./open-scene.ts";
import { RebuildStatus } from "./RebuildStatus.tsx";
import { sceneOf, useLab } from "./store.ts";
import { Toolbar } from "./Toolbar.tsx";
import { Transport } from "./Transport.tsx";
import "./workbench.css";

function useSceneInAddress(visit: Visit): void {
  useEffect(() => {
    let timer: number | undefined;
    void openScene(visit.hash);
    const unsubscribe = useLab.subscribe(({ bench, loading, notices }) => {
      window.clearTimeout(timer);
      // While a link is in trouble, the address stays as it came, to be mended or retried.
      if (!bench || loading || notices.length > 0 || bench.problems.length > 0) return;
      const rewrite = (): void => rewriteAddress(visit, formatLink(sceneOf(bench)));
      timer = window.setTimeout(rewrite, ADDRESS_DELAY_MS);
    });
    return () => {
      window.clearTimeout(timer);
      unsubscribe();
    };
  }, [visit]);
}

export default function Workbench({ visit }: { visit: Visit }): ReactElement {
  const modelId = useLab(({ bench }) => bench?.multiplier.model.info.id);
  const loading = useLab((state) => state.loading);
  const hasNotices = useLab(({ notices }) => notices.length > 0);
  useSceneInAddress(visit);
  useFocusReleaseAfterClick();
  useEditLoop(modelId);
  useDroppedFiles((files) => modelId && openInChecker(files, modelId));

  if (!modelId) {
    return (
      <MessagePage
        isBusy={!hasNotices}
        title={hasNotices ? "This link did not open" : "Loading the model…"}
      >
        <BackgroundProgress />
        <Notices isDismissible={false} />
      </MessagePage>
    );
  }
  return (
    <div className="workbench" aria-busy={loading !== undefined} data-model={modelId}>
      <PageTitle title={modelId} />
      <Toolbar />
      <main>
        <OperandBar />
        <BackgroundProgress />
        <OperandProblems />
        <Notices isDismissible />
        <RebuildStatus />
        <WithDebugDrawer key={modelId}>
          <FigureArea />
          <Narration />
          <Transport />
        </WithDebugDrawer>
      </main>
      <aside>
        <FsmPanel />
        <AlgorithmPanel />
        <ReferencePanel />
        <ResultPanel />
      </aside>
    </div>
  );
}
