// A write-it-yourself exercise. What is typed is kept with the answers, and each check is one of them.
import { Play } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { type Diagnostic, diagnosticsOf, type SourcePlace } from "../../compiler/diagnostic.ts";
import { MOST_SOURCE_CHARACTERS, type Move, workOn } from "../../exercises/answer-file.ts";
import { budgetText, fileOf, markRung, type Rung, starterOf } from "../../exercises/ladder/rung.ts";
import { RichText } from "../../views/RichText.tsx";
import { CodeEditor } from "../debugger/editor/CodeEditor.tsx";
import { noteDraft, noteScore, record, useAnswerFile } from "../progress/store.ts";
import { useLoaded } from "../use-loaded.ts";
import { createErrands } from "../viewer/errands.ts";
import { ErrandProgress } from "../viewer/Notices.tsx";
import { CardFrame } from "./ExerciseCard.tsx";
import { Feedback } from "./Feedback.tsx";

const TOO_LONG = `This text has over ${MOST_SOURCE_CHARACTERS} characters, so it is neither saved nor checked.`;

export function RungCard({ rung, seed }: { rung: Rung; seed: string }): ReactElement {
  const { id } = rung;
  const work = workOn(useAnswerFile(), id);
  const [overlong, setOverlong] = useState<string>();
  const text = overlong ?? work.draft ?? starterOf(rung);
  const [diagnostics, setDiagnostics] = useState<readonly Diagnostic[]>([]);
  const [place, goTo] = useState<SourcePlace>();
  const [errands] = useState(createErrands);
  useEffect(() => () => errands.getState().Test?.cancel(), [errands]);
  const { latest: mark, value } = useLoaded(JSON.stringify(work.log), () =>
    markRung(rung, work.log),
  );
  useEffect(() => {
    if (value) noteScore(seed, id, Number(value.outcome === "solved"));
  }, [value, seed, id]);
  const [afterwards, setAfterwards] = useState<string>();

  const move = (made: Move): void => record(seed, id, { round: 0, move: made });
  const type = (typed: string): void => {
    const fits = typed.length <= MOST_SOURCE_CHARACTERS;
    setOverlong(fits ? undefined : typed);
    if (fits) noteDraft(seed, id, typed);
  };
  const check = async (): Promise<void> => {
    if (overlong) return;
    const { Cancelled, withCompiler } = await import("../viewer/with-compiler.ts");
    try {
      const found = await withCompiler(errands, "Test", (worker, yosys) =>
        worker.judge(yosys, id, text),
      );
      setDiagnostics(found.diagnostics);
      if (found.diagnostics.some(({ severity }) => severity === "error")) return;
      if (mark?.outcome === "open") move({ type: "source", source: text, miss: found.miss });
      else setAfterwards(found.miss ?? "This text is right.");
    } catch (error) {
      if (!(error instanceof Cancelled)) setDiagnostics(diagnosticsOf(error as Error));
    }
  };

  return (
    <CardFrame exercise={rung} work={work}>
      <p>
        <RichText text={rung.text} /> <strong>{budgetText(rung)}</strong>
      </p>
      <div className="hunt-editor rung-editor">
        <CodeEditor
          {...{ text, diagnostics }}
          file={fileOf(rung)}
          reveal={place}
          onChange={type}
          onRun={check}
          onGoTo={goTo}
        />
      </div>
      {overlong && <p role="alert">{TOO_LONG}</p>}
      <div className="exercise-actions">
        <button type="button" className="primary" title="Ctrl+Enter" onClick={check}>
          <Play aria-hidden /> Check
        </button>
        <span role="status">{afterwards && <RichText text={afterwards} />}</span>
      </div>
      <ErrandProgress errands={errands} />
      {mark && (
        <Feedback mark={mark} onMove={move} solution={<RichText text={rung.explanation} />} />
      )}
      {mark && mark.outcome !== "open" && (
        <details open={mark.outcome === "shown"}>
          <summary>Our solution</summary>
          <pre className="rung-solution">
            <code>{rung.solution}</code>
          </pre>
        </details>
      )}
    </CardFrame>
  );
}
