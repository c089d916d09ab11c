import type { ReactElement } from "react";
import { type LoadedCourse, useCourse } from "../fetch-course.ts";
import { MessagePage } from "../MessagePage.tsx";
import { Alert } from "./Alert.tsx";

const MOST_SHOWN = 3;

export function AwaitingCourse({ error, retry }: LoadedCourse): ReactElement {
  if (!error) return <MessagePage title="Loading the course…" isBusy />;
  return (
    <MessagePage title="The course did not load">
      <Alert action={{ label: "Retry", act: retry }}>{error.message}</Alert>
    </MessagePage>
  );
}

/** For the lecturer who previews a folder. */
export function CourseMistakes(): ReactElement | null {
  const mistakes = useCourse().course?.preview?.mistakes ?? [];
  if (mistakes.length === 0) return null;
  return (
    <Alert>
      {mistakes.slice(0, MOST_SHOWN).map((mistake) => (
        <span key={mistake} className="alert-line">
          {mistake}
        </span>
      ))}
      {mistakes.length > MOST_SHOWN && `The terminal lists all ${mistakes.length}.`}
    </Alert>
  );
}
