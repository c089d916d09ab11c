import { Bug, CircleCheck, CircleHelp, CircleX } from "lucide-react";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import type { Verdict } from "../../tester/examine.ts";
import { countsText, failureRows, inferenceRows, type Row } from "../../tester/wording.ts";
import { RichText } from "../../views/RichText.tsx";
import { ErrandProgress } from "../viewer/Notices.tsx";
import { debugLink } from "./open-debugger.ts";
import type { OwnProject } from "./projects.ts";
import { applySettings, offersIn, SettingsForm } from "./SettingsForm.tsx";
import { errands, estimateArea, isOutdated, type Test, useTesting } from "./testing.ts";

export function Rows({ rows }: { rows: readonly Row[] }): ReactElement {
  return (
    <dl className="mine-rows">
      {rows.map(([label, text]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <RichText text={text} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Headline({ top, verdict }: { top?: string; verdict: Verdict }): ReactElement {
  const Icon = verdict.failure ? CircleX : CircleCheck;
  return (
    <div className="mine-headline" role="status">
      <Icon aria-hidden className={verdict.failure ? "wrong" : "right"} />
      <h2>
        {top} {verdict.failure ? "is wrong" : "passes"}
      </h2>
      <span className="caption">{countsText(verdict)}</span>
    </div>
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
      <header className="mine-headline">
        <CircleHelp aria-hidden />
        <h2>Not tested</h2>
      </header>
      <p role="alert">{text}</p>
      <p className="mine-offers">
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
      <div className="mine-findings" data-stale={isStale || isRunning} aria-busy={isRunning}>
        {test?.verdict && <Findings project={project} test={test} verdict={test.verdict} />}
        {test?.trouble && <Trouble project={project} test={test} />}
      </div>
      {test && <SettingsForm project={project} test={test} />}
    </>
  );
}
