// Who the student is, and the file that they hand in.
import { Download } from "lucide-react";
import { type FormEvent, type ReactElement, useState } from "react";
import type { Course } from "../../course/course.ts";
import { plainId, SUBMISSION_FORMAT, type Submission } from "../../course/submission.ts";
import { MOST_NAME_CHARACTERS } from "../../exercises/answer-file.ts";
import { ImportButton } from "../controls/ImportButton.tsx";
import { studentsPart } from "../progress/store.ts";
import { readImport, refusalOf, useIsExported } from "../storage/files.ts";
import { ExportState, StorageNotice } from "../storage/notices.tsx";
import { assignmentStore, downloadSubmission, mergeSubmission, setStudent } from "./store.ts";
import "../controls/text-box.css";

function shapeOf(id: string): string {
  return plainId(id).replace(/\p{L}/gu, "a").replace(/\d/g, "0");
}

export function StudentForm({ label, example }: Course["studentId"]): ReactElement {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<string>();
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    const isFit = example ? shapeOf(typed) === shapeOf(example) : plainId(typed) !== "";
    if (isFit) setStudent(typed);
    else setError(example ? `It must look like ${example}.` : `Type your ${label} first.`);
  };
  return (
    <form className="card exercise student-form" onSubmit={submit}>
      <p>
        Your numbers follow from your {label}, and you are marked with those. So take care to type
        it as your lecturer has it. It stays in this browser and in the file that you hand in.
      </p>
      <div className="exercise-form">
        <label>
          Your {label}{" "}
          <input
            className="text-box"
            value={typed}
            placeholder={example}
            maxLength={MOST_NAME_CHARACTERS / 2}
            spellCheck={false}
            autoCapitalize="off"
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
        <button type="submit" className="primary">
          Show my questions
        </button>
        {error && <p role="alert">{error}</p>}
      </div>
    </form>
  );
}

export function HandInBar({ submission }: { submission: Submission }): ReactElement {
  const { assignment, student, answers } = submission;
  const isExported = useIsExported(answers, studentsPart);
  const [report, setReport] = useState<string>();
  const importFile = async (file: File): Promise<void> => {
    const reading = await readImport(file, SUBMISSION_FORMAT);
    if (reading.refusal !== undefined) return setReport(reading.refusal);
    const { value } = reading;
    if (value.assignment !== assignment || value.student !== student) {
      return setReport(
        refusalOf(file, `it is the work of ${value.student} on ${value.assignment}`).refusal,
      );
    }
    mergeSubmission(value);
    setReport(`The answers of ${file.name} are imported.`);
  };
  return (
    <div className="exercises-bar">
      <div className="exercises-summary">
        <span className="spacer">
          Working as <strong>{student}</strong>.{" "}
          <button type="button" className="link" onClick={() => setStudent("")}>
            Change
          </button>
        </span>
        {SUBMISSION_FORMAT.holdsWork(submission) && <ExportState isExported={isExported} />}
        <ImportButton onFile={importFile} />
        <button type="button" className="primary" onClick={() => downloadSubmission(submission)}>
          <Download aria-hidden /> Download to hand in
        </button>
      </div>
      <p role="status">{report}</p>
      <StorageNotice store={assignmentStore} subject="answers" />
    </div>
  );
}
