import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { ANSWER_FORMAT } from "../../exercises/answer-file.ts";
import { useIsExported } from "../storage/files.ts";
import { ExportState, StorageNotice } from "../storage/StorageNotice.tsx";
import { exportAnswers, progressStore, studentsPart, useAnswerFile } from "./store.ts";

export function ProgressNotice(): ReactElement {
  return (
    <StorageNotice store={progressStore} subject="progress">
      <button type="button" onClick={exportAnswers}>
        <Download aria-hidden /> Export now
      </button>
    </StorageNotice>
  );
}

/** Shows nothing until there is an answer to export. */
export function AnswersExportState(): ReactElement | null {
  const file = useAnswerFile();
  const isExported = useIsExported(file, studentsPart);
  return ANSWER_FORMAT.holdsWork(file) ? <ExportState isExported={isExported} /> : null;
}
