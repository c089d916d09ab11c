// A write-it-yourself exercise. What is typed is kept with the answers, and each check is one of them.
import { Play } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { type Diagnostic, diagnosticsOf, type SourcePlace } from "../../compiler/diagnostic.ts";
import { MOST_SOURCE_CHARACTERS, type Move, workOn } from "../../exercises/answer-file.ts";
import { budgetText, fileOf, markRung, type Rung, sentRung } from "../../exercises/ladder/rung.ts";
import { RichText } from "../../views/RichText.tsx";
import { CodeEditor } from "../debugger/editor/CodeEditor.tsx";
import { noteDraft, record, useScoreInNotebook } from "../progress/notebook.ts";
import { useLoaded } from "../use-loaded.ts";
import { createErrands } from "../viewer/errands.ts";
import { ErrandProgress } from "../viewer/Notices.tsx";
import { CardFrame, type CardProps } from "./ExerciseCard.tsx";
import { Feedback } from "./Feedback.tsx";

const TOO_LONG = `This text has over ${MOST_SOURCE_CHARACTERS} characters, so it is neither saved nor checked.`;

const FITS = "It compiles, and has the right ports. Its results are tested when it is marked.";

interface Props extends CardProps {
  rung: Rung;
  /** Whether the cases run here in a marked assignment too. */
  givesFeedback?: boolean;
  solution?: ReactNode;
}

export function RungCard({ rung, givesFeedback, solution, ...card }: Props): ReactElement {
  const { id } = rung;
  const { notebook } = card;
  const work = workOn(notebook.file, id);
  // In a marked assignment the text is the answer, and a check leaves no trace.
  const isMarked = notebook.purpose === "marked";
  const isDry = isMarked && !givesFeedback;
  const [overlong, setOverlong] = useState<string>();
  const text = overlong ?? work.draft ?? rung.starter;
  const [diagnostics, setDiagnostics] = useState<readonly Diagnostic[]>([]);
  const [place, goTo] = useState<SourcePlace>();
  const [errands] = useState(createErrands);
  useEffect(() => () => errands.getState().Test?.cancel(), [errands]);
  const { latest: mark, value } = useLoaded(
    isMarked ? undefined : JSON.stringify(work.log),
    async () => {
      const marked = await markRung(rung, work.log);
      return { ...marked, score: Number(marked.outcome === "solved") };
    },
  );
  useScoreInNotebook(notebook, id, value);
  const [afterwards, setAfterwards] = useState<string>();

  const move = (made: Move): void => record(notebook, id, { round: 0, move: made });
  const type = (typed: string): void => {
    const fits = typed.length <= MOST_SOURCE_CHARACTERS;
    setOverlong(fits ? undefined : typed);
    setAfterwards(undefined);
    if (fits) noteDraft(notebook, id, typed);
  };
  const check = async (): Promise<void> => {
    if (overlong) return;
    const { Cancelled, withCompiler } = await import("../viewer/with-compiler.ts");
    try {
      const found = await withCompiler(errands, "Test", (worker, yosys) =>
        worker.judge(yosys, sentRung(rung), text, isDry),
      );
      setDiagnostics(found.diagnostics);
      if (found.diagnostics.some(({ severity }) => severity === "error")) return;
      if (mark?.outcome === "open") move({ type: "source", source: text, miss: found.miss });
      else setAfterwards(found.miss ?? (isDry ? FITS : "This text is right."));
    } catch (error) {
      if (!(error instanceof Cancelled)) setDiagnostics(diagnosticsOf(error as Error));
    }
  };

  return (
    <CardFrame {...card} exercise={rung}>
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
          <Play aria-hidden /> {isDry ? "Compile" : "Check"}
        </button>
        <span role="status">{afterwards && <RichText text={afterwards} />}</span>
      </div>
      <ErrandProgress errands={errands} />
      {mark && (
        <Feedback
          mark={mark}
          onMove={move}
          solution={solution ?? <RichText text={rung.explanation} />}
          hasSolution={Boolean(solution ?? rung.solution)}
        />
      )}
      {rung.solution && mark && mark.outcome !== "open" && (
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
