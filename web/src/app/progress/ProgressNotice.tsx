import type { ReactElement } from "react";
import { StorageNotice } from "../storage/StorageNotice.tsx";
import { exportAnswers, progressStore } from "./store.ts";

export function ProgressNotice(): ReactElement {
  return (
    <StorageNotice store={progressStore} subject="progress">
      <button type="button" onClick={exportAnswers}>
        Export now
      </button>
    </StorageNotice>
  );
}
