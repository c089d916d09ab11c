// The last step of a hunt. It earns no marks, so its text is kept as a draft and not as an answer.
import { Play } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { type Diagnostic, diagnosticsOf, type SourcePlace } from "../../compiler/diagnostic.ts";
import type { Operands } from "../../designs/design.ts";
import { describeDivergence } from "../../designs/narration.ts";
import { editOf } from "../../designs/product.ts";
import type { HuntPuzzle } from "../../exercises/puzzle.ts";
import { type Retest, retest } from "../../exercises/repair.ts";
import { operandTexts, sceneLink } from "../../links/scene.ts";
import { Verdict } from "../controls/Verdict.tsx";
import { CodeEditor } from "../debugger/editor/CodeEditor.tsx";
import { useLoaded } from "../use-loaded.ts";
import { compileModel } from "../viewer/compile-model.ts";
import { changeDraft, findDraft } from "../viewer/drafts.ts";
import { createErrands } from "../viewer/errands.ts";
import { ErrandProgress } from "../viewer/Notices.tsx";
import { Cancelled } from "../viewer/with-compiler.ts";
import { chosenText } from "./OperandAnswer.tsx";

const FAULTY_TEXTS = import.meta.glob<string>("../../../../wasm/models/bugs/*.sv", {
  query: "?raw",
  import: "default",
});

interface Props {
  puzzle: HuntPuzzle;
  /** Those with which the student made it fail. */
  operands: Operands;
}

interface Outcome {
  diagnostics: readonly Diagnostic[];
  retest?: Retest;
  patch?: string;
}

const NOT_RUN: Outcome = { diagnostics: [] };

function Result({
  puzzle,
  outcome,
}: {
  puzzle: HuntPuzzle;
  outcome: Outcome;
}): ReactElement | undefined {
  if (!outcome.retest) return undefined;
  const { count, failures } = outcome.retest;
  const [first] = failures;
  if (!first) {
    return (
      <>
        <Verdict matches /> Repaired: all {count} cases are right on your RTL, at every checkpoint.
      </>
    );
  }
  const { divergence, unchecked } = first.run;
  const operands = operandTexts(first.operands, "dec", puzzle.multiplier.design);
  const scene = {
    model: puzzle.bug.model,
    patch: outcome.patch,
    operands,
    cycle: divergence?.cycle,
  };
  return (
    <>
      <Verdict matches={false} /> {failures.length} of {count} cases do not pass. With{" "}
      {chosenText(puzzle, first.operands)},{" "}
      {divergence
        ? describeDivergence(divergence)
        : `${unchecked[0]?.signal} is gone, so it cannot be checked`}
      .{" "}
      <a href={sceneLink(scene)} target="_blank" rel="noreferrer">
        Open that run
      </a>
    </>
  );
}

function RepairEditor({ puzzle, operands, faulty }: Props & { faulty: string }): ReactElement {
  const { file, model, lines, id: bug } = puzzle.bug;
  const id = `repair-${bug}`;
  const [text, setText] = useState(() => findDraft(id)?.typed[file] ?? faulty);
  const [place, goTo] = useState<Partial<SourcePlace> & { line: number }>({ line: lines[0] ?? 1 });
  const [outcome, setOutcome] = useState(NOT_RUN);
  const [errands] = useState(createErrands);
  useEffect(() => () => errands.getState().Compile?.cancel(), [errands]);

  const type = (typed: string): void => {
    setText(typed);
    const { design } = puzzle.sound.model.info;
    changeDraft({ id, design, files: {} }, () => ({ typed: { [file]: typed } }));
  };
  const run = async (): Promise<void> => {
    setOutcome(NOT_RUN);
    try {
      const repaired = await compileModel(model, {}, { [file]: text }, errands);
      const diagnostics =
        repaired.source?.kind === "compiled" ? repaired.source.build.warnings : [];
      setOutcome({
        diagnostics,
        retest: retest(repaired, operands),
        patch: editOf(repaired)?.patch,
      });
    } catch (error) {
      if (error instanceof Cancelled) return;
      setOutcome({ diagnostics: diagnosticsOf(error as Error) });
    }
  };
  return (
    <>
      <div className="hunt-editor">
        <CodeEditor
          {...{ file, text }}
          diagnostics={outcome.diagnostics}
          reveal={place}
          onChange={type}
          onRun={run}
          onGoTo={(to) => to.file === file && goTo(to)}
        />
      </div>
      <div className="exercise-actions">
        <button type="button" className="primary" title="Ctrl+Enter" onClick={run}>
          <Play aria-hidden /> Run the corner cases
        </button>
        <button type="button" onClick={() => type(faulty)}>
          Back to the faulty text
        </button>
      </div>
      <ErrandProgress errands={errands} />
      <p role="status" aria-label="Repair">
        <Result puzzle={puzzle} outcome={outcome} />
      </p>
    </>
  );
}

export default function RepairStep(props: Props): ReactElement {
  const path = `../../../../wasm/models/bugs/${props.puzzle.bug.id}.sv`;
  const { value, error } = useLoaded(path, async () => FAULTY_TEXTS[path]?.());
  if (error) return <p role="alert">The file did not load; reload the page to try again.</p>;
  return value === undefined ? (
    <p aria-busy="true">Loading…</p>
  ) : (
    <RepairEditor {...props} faulty={value} />
  );
}
