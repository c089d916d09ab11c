import { Bug } from "lucide-react";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import type { Verdict } from "../../tester/examine.ts";
import { countsText, failureRows, inferenceRows, type Row } from "../../tester/wording.ts";
import { ReportHeading, Rows } from "../controls/report.tsx";
import { ErrandProgress } from "../viewer/Notices.tsx";
import { debugLink } from "./open-debugger.ts";
import type { OwnProject } from "./projects.ts";
import { applySettings, offersIn, SettingsForm } from "./SettingsForm.tsx";
import { errands, estimateArea, isOutdated, type Test, useTesting } from "./testing.ts";

export function Headline({ top, verdict }: { top?: string; verdict: Verdict }): ReactElement {
  return (
    <ReportHeading outcome={verdict.failure ? "wrong" : "right"} caption={countsText(verdict)}>
      {top} {verdict.failure ? "is wrong" : "passes"}
    </ReportHeading>
  );
}

function Findings(props: { project: OwnProject; test: Test; verdict: Verdict }): ReactElement {
  const { project, test, verdict } = props;
  const isSynthesizing = useStore(errands, ({ Area }) => Area !== undefined);
  const area: Row[] = test.area ? [["area", test.area]] : [];
  return (
    <>
      <div className="card">
        <Headline top={test.top} verdict={verdict} />
        <Rows rows={failureRows(verdict)} />
        <a
          className={verdict.failure ? "button primary" : "button"}
          href={debugLink(project, verdict)}
        >
          <Bug aria-hidden /> {verdict.failure ? "Debug this case" : "Step through it"}
        </a>
      </div>
      <div className="card">
        <h2>What was found out</h2>
        <Rows rows={[...inferenceRows(verdict), ...area]} />
        {!test.area && (
          <button type="button" disabled={isSynthesizing} onClick={() => estimateArea(test)}>
            Estimate the area
          </button>
        )}
      </div>
    </>
  );
}

export function Trouble({ project, test }: { project: OwnProject; test: Test }): ReactElement {
  const errors = test.trouble?.filter(({ severity }) => severity === "error") ?? [];
  const isLocated = errors.some(({ place }) => place);
  const text = isLocated
    ? "It does not compile. The errors are marked in the source, and listed below it."
    : errors.map(({ message }) => message).join(" ");
  return (
    <div className="card">
      <ReportHeading outcome="open">Not tested</ReportHeading>
      <p role="alert">{text}</p>
      <p className="report-actions">
        {offersIn(text, project.settings).map(([flag, settings]) => (
          <button
            key={flag}
            type="button"
            className="primary"
            onClick={() => applySettings(project, settings)}
          >
            Use {flag}
          </button>
        ))}
      </p>
    </div>
  );
}

export function Report({ project, test }: { project: OwnProject; test?: Test }): ReactElement {
  const isRunning = useTesting(({ running }) => running !== undefined);
  const isStale = test !== undefined && isOutdated(test, project);
  const isEmpty = Object.values(project.files).every((text) => text.trim() === "");
  if (isEmpty) return <p className="card">Type or paste a module, and press Test.</p>;
  return (
    <>
      <ErrandProgress errands={errands} />
      {isStale && !isRunning && (
        <p className="card" role="status">
          The design has changed since this report. Press Test, or Ctrl+Enter.
        </p>
      )}
      <div className="report" data-stale={isStale || isRunning} aria-busy={isRunning}>
        {test?.verdict && <Findings project={project} test={test} verdict={test.verdict} />}
        {test?.trouble && <Trouble project={project} test={test} />}
      </div>
      {test && <SettingsForm project={project} test={test} />}
    </>
  );
}
