import { Dices } from "lucide-react";
import type { ReactElement } from "react";
import { operandNames } from "../../designs/operands.ts";
import { presetGroups } from "../../designs/presets.ts";
import { modelName } from "../../engine/manifest.ts";
import { openInChecker, useDroppedFiles } from "../check/dropped-file.ts";
import { OperandForm, PresetMenu } from "../controls/OperandForm.tsx";
import { MessagePage } from "../MessagePage.tsx";
import type { Visit } from "../navigation.ts";
import { PageTitle } from "../PageTitle.tsx";
import { Narration } from "../viewer/captions.tsx";
import { useFocusReleaseAfterClick, useKeys } from "../viewer/keys.tsx";
import { ErrandProgress, Notices, OperandProblems } from "../viewer/Notices.tsx";
import { useScene, useSceneInAddress } from "../viewer/open-scene.ts";
import { applyTexts, setOperands, setRandomOperands } from "../viewer/product.ts";
import { addressScene } from "../viewer/restore.ts";
import { Scrubber } from "../viewer/Scrubber.tsx";
import { readScene, sceneLink } from "../viewer/scene.ts";
import { CycleCounter, Transport } from "../viewer/Transport.tsx";
import { SPEEDS, useProduct, useView, useViewer, ViewerContext } from "../viewer/viewer.ts";
import { WithDebugDrawer } from "./DebugDrawer.tsx";
import { EditedBanner } from "./EditedBanner.tsx";
import { FigureArea } from "./FigureArea.tsx";
import { AlgorithmPanel, FsmPanel } from "./panels/control-panels.tsx";
import { ReferencePanel } from "./panels/ReferencePanel.tsx";
import { ResultPanel } from "./panels/ResultPanel.tsx";
import { RebuildStatus } from "./RebuildStatus.tsx";
import { Toolbar } from "./Toolbar.tsx";
import "./workbench.css";

function OperandBar(): ReactElement {
  const viewer = useViewer();
  const { multiplier, texts, problems } = useProduct();
  const { model, design } = multiplier;
  return (
    <section className="operand-bar" aria-label="Operands">
      <OperandForm
        names={operandNames(model.info)}
        texts={texts}
        applies="after-pause"
        refused={problems.map(({ operand }) => operand)}
        onApply={(typed) => applyTexts(viewer, typed)}
      >
        <PresetMenu
          groups={() => presetGroups(model.info, design)}
          onChoose={(operands) => setOperands(viewer, operands)}
        />
        <button type="button" data-repeats onClick={() => setRandomOperands(viewer)}>
          <Dices aria-hidden /> Random
        </button>
      </OperandForm>
    </section>
  );
}

function TransportBar(): ReactElement {
  const viewer = useViewer();
  const isPlaying = useView((view) => view.isPlaying);
  const speed = useView((view) => view.speed);
  const speeds = {
    choices: SPEEDS,
    onChoose: (chosen: number) => viewer.update({ speed: chosen }),
  };
  return (
    <Transport playhead={viewer} {...{ isPlaying, speed, speeds }}>
      <Scrubber />
      <CycleCounter />
    </Transport>
  );
}

function ModelTitle(): ReactElement {
  return <PageTitle title={modelName(useProduct().multiplier.model.info)} />;
}

/** Until a link has opened, the last good run stays. */
export default function Workbench({ visit }: { visit: Visit }): ReactElement {
  const opened = useScene(visit);
  const { latest: viewer, isLoading, errands } = opened;
  const modelId = viewer?.view.product?.multiplier.model.info.id;
  useSceneInAddress(visit, opened, (view) => sceneLink(addressScene(view)));
  useFocusReleaseAfterClick();
  useKeys({ "[": () => viewer?.runToBreakpoint(-1), "]": () => viewer?.runToBreakpoint(1) });
  useDroppedFiles((files) => modelId && openInChecker(files, modelId));

  if (!modelId) {
    return (
      <MessagePage
        isBusy={isLoading}
        title={isLoading ? "Loading the model…" : "This link did not open"}
      >
        <ErrandProgress errands={errands} />
        <Notices opened={opened} hasRun={false} />
      </MessagePage>
    );
  }
  return (
    <ViewerContext value={viewer}>
      <div className="workbench" aria-busy={isLoading} data-model={modelId}>
        <ModelTitle />
        <Toolbar loading={isLoading ? readScene(visit.hash).scene.model : undefined} />
        <main>
          <OperandBar />
          <EditedBanner />
          <ErrandProgress errands={errands} />
          <OperandProblems />
          <Notices opened={opened} hasRun />
          {import.meta.hot && <RebuildStatus modelId={modelId} />}
          <WithDebugDrawer key={modelId}>
            <FigureArea />
            <Narration />
            <TransportBar />
          </WithDebugDrawer>
        </main>
        <aside>
          <FsmPanel />
          <AlgorithmPanel />
          <ReferencePanel />
          <ResultPanel />
        </aside>
      </div>
    </ViewerContext>
  );
}
