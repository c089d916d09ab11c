import { Download, RotateCcw } from "lucide-react";
import { type ReactElement, useState } from "react";
import {
  type AnswerFile,
  MOST_FILE_BYTES,
  mergeAnswerFiles,
  readAnswerFile,
} from "../../exercises/answer-file.ts";
import { ImportButton } from "../controls/ImportButton.tsx";
import { Modal } from "../controls/Modal.tsx";
import { markAll } from "./marking.ts";
import { exportAnswers, progressStore, startAfresh } from "./store.ts";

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

async function readImport(file: File): Promise<AnswerFile> {
  if (file.size > MOST_FILE_BYTES) throw new Error("it is far too large for an answer file");
  const reading = readAnswerFile(await file.text());
  if (reading.problem) throw new Error(reading.reason);
  return reading.value;
}

/** Export, import and reset. Nothing is replaced without a question. */
export function FileActions(): ReactElement {
  const [question, setQuestion] = useState<Question>();
  const [report, setReport] = useState<{ text: string; isError?: true }>();

  const take = (incoming: AnswerFile, fileName: string): void => {
    const adopt = (): void => {
      progressStore.update((own) =>
        own.seed === incoming.seed ? mergeAnswerFiles(own, incoming) : incoming,
      );
      setReport({ text: `The answers of ${fileName} are imported.` });
      // Without the models the file's own scores stand, until each exercise is opened.
      markAll().catch(() => {});
    };
    const { seed, exercises } = progressStore.getState().value;
    if (seed === incoming.seed || Object.keys(exercises).length === 0) {
      adopt();
      return;
    }
    setQuestion({
      title: "Replace your answers?",
      text: `${fileName} answers questions with other numbers than yours, so the two cannot be merged.`,
      action: "Replace them",
      confirm: adopt,
    });
  };
  const importFile = async (file: File): Promise<void> => {
    setReport(undefined);
    try {
      take(await readImport(file), file.name);
    } catch (error) {
      const text = `${file.name} cannot be read: ${(error as Error).message}. Nothing was changed.`;
      setReport({ text, isError: true });
    }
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
        {report?.text}
      </p>
      {question && <Confirmation question={question} onClose={() => setQuestion(undefined)} />}
    </>
  );
}
