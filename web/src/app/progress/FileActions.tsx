import { Download, RotateCcw } from "lucide-react";
import { type ReactElement, useState } from "react";
import { ANSWER_FORMAT, type AnswerFile } from "../../exercises/answer-file.ts";
import { ImportButton } from "../controls/ImportButton.tsx";
import { Modal } from "../controls/on-demand.tsx";
import { readImport } from "../storage/files.ts";
import { markAll } from "./marking.ts";
import { exportAnswers, importAnswers, progressStore, startAfresh } from "./store.ts";

interface Question {
  title: string;
  text: string;
  /** Names the button that does it. */
  action: string;
  confirm(): void;
}

function Confirmation({
  question,
  onClose,
}: {
  question: Question;
  onClose(): void;
}): ReactElement {
  const confirm = (): void => {
    question.confirm();
    onClose();
  };
  return (
    <Modal title={question.title} onClose={onClose}>
      <p>{question.text}</p>
      <div className="progress-actions">
        <button type="button" onClick={exportAnswers}>
          Export the present answers first
        </button>
        <button type="button" onClick={onClose}>
          Cancel
        </button>
        <button type="button" className="primary" onClick={confirm}>
          {question.action}
        </button>
      </div>
    </Modal>
  );
}

/** Export, import and reset. Nothing is replaced without a question. */
export function FileActions(): ReactElement {
  const [question, setQuestion] = useState<Question>();
  const [report, setReport] = useState<{ text: string; isError?: true; rescue?(): void }>();

  const take = (incoming: AnswerFile, fileName: string): void => {
    const adopt = (): void => {
      importAnswers(incoming);
      setReport({ text: `The answers of ${fileName} are imported.` });
      markAll();
    };
    const own = progressStore.getState().value;
    if (own.seed === incoming.seed || !ANSWER_FORMAT.holdsWork(own)) {
      adopt();
      return;
    }
    setQuestion({
      title: "Replace your answers?",
      text: `The questions in ${fileName} have other numbers than yours, so the two cannot be merged.`,
      action: "Replace them",
      confirm: adopt,
    });
  };
  const importFile = async (file: File): Promise<void> => {
    setReport(undefined);
    const reading = await readImport(file, ANSWER_FORMAT);
    if (reading.refusal === undefined) return take(reading.value, file.name);
    const { refusal, remains } = reading;
    const rescue = remains && (() => take(remains, `what could be read of ${file.name}`));
    setReport({ text: `${refusal} Nothing was changed.`, isError: true, rescue });
  };
  const askToReset = (): void =>
    setQuestion({
      title: "Start afresh?",
      text: "This deletes all your answers, and every exercise gets new numbers.",
      action: "Delete my answers",
      confirm() {
        startAfresh();
        setReport({ text: "You have started afresh." });
      },
    });

  return (
    <>
      <div className="progress-actions">
        <button type="button" className="primary" onClick={exportAnswers}>
          <Download aria-hidden /> Export answers
        </button>
        <ImportButton onFile={importFile} />
        <button type="button" onClick={askToReset}>
          <RotateCcw aria-hidden /> Start afresh
        </button>
      </div>
      <p role="status" className={report?.isError ? "progress-report refused" : "progress-report"}>
        {report?.text}{" "}
        {report?.rescue && (
          <button type="button" className="link" onClick={report.rescue}>
            Import what can be read
          </button>
        )}
      </p>
      {question && <Confirmation question={question} onClose={() => setQuestion(undefined)} />}
    </>
  );
}
