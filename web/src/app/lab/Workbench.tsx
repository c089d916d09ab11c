// The panels round a viewer's run, for our designs and the user's alike.
import { Dices } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { operandNames } from "../../designs/operands.ts";
import { presetGroups } from "../../designs/presets.ts";
import { modelName } from "../../engine/manifest.ts";
import { OperandForm, PresetMenu } from "../controls/OperandForm.tsx";
import { PageTitle } from "../PageTitle.tsx";
import { Narration } from "../viewer/captions.tsx";
import { useFocusReleaseAfterClick, useKeys } from "../viewer/keys.tsx";
import { OperandProblems } from "../viewer/Notices.tsx";
import { applyTexts, setMode, setOperands, setRandomOperands } from "../viewer/product.ts";
import { Scrubber } from "../viewer/Scrubber.tsx";
import { CycleCounter, Transport } from "../viewer/Transport.tsx";
import { SPEEDS, useProduct, useView, useViewer } from "../viewer/viewer.ts";
import { DebuggerAlone, WithDebugDrawer } from "./DebugDrawer.tsx";
import { FigureArea } from "./FigureArea.tsx";
import { useFoldedSide } from "./folded-side.ts";
import { AlgorithmPanel, FsmPanel } from "./panels/control-panels.tsx";
import { ReferencePanel } from "./panels/ReferencePanel.tsx";
import { ResultPanel } from "./panels/ResultPanel.tsx";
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
        holdsLists={design.polynomials !== undefined}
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
        {design.modes?.map(({ id, title, note }) => (
          <button
            key={id}
            type="button"
            title={note}
            aria-pressed={texts.mode === id}
            onClick={() => setMode(viewer, texts.mode === id ? undefined : id)}
          >
            {title}
          </button>
        ))}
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

interface Props {
  isLoading: boolean;
  toolbar: ReactNode;
  /** They stand between the operands and the figure. */
  notices: ReactNode;
  /** A panel above the others. */
  lead?: ReactNode;
}

/** A run that cannot be made again, such as a trace's, has no operands to change. */
export function Workbench({ isLoading, toolbar, notices, lead }: Props): ReactElement {
  const viewer = useViewer();
  const info = useView(({ product }) => product?.multiplier.model.info);
  const { name } = useView(({ frame }) => frame.run.circuit);
  const hasFigures = useView(({ figures }) => figures.length > 0);
  const isFolded = useFoldedSide();
  useFocusReleaseAfterClick();
  useKeys({ "[": () => viewer.runToBreakpoint(-1), "]": () => viewer.runToBreakpoint(1) });
  return (
    <div className="workbench" aria-busy={isLoading} data-model={info?.id}>
      <PageTitle title={info ? modelName(info) : name} />
      {toolbar}
      <main>
        {info && <OperandBar />}
        {info && <OperandProblems />}
        {notices}
        {hasFigures ? (
          <WithDebugDrawer key={info?.id}>
            <FigureArea />
            <Narration />
            <TransportBar />
          </WithDebugDrawer>
        ) : (
          <>
            <TransportBar />
            <DebuggerAlone />
          </>
        )}
      </main>
      {!isFolded && (
        <aside>
          {lead}
          <FsmPanel />
          <AlgorithmPanel />
          <ReferencePanel />
          {info && <ResultPanel />}
        </aside>
      )}
    </div>
  );
}
