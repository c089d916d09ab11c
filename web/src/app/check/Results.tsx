import { Download, RotateCw } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { BASES, type Base } from "../../cases/case.ts";
import { type Contents, checkError } from "../../cases/case-file.ts";
import { STATUSES, type Status } from "../../cases/judge.ts";
import { formatDuration } from "../../math/format-duration.ts";
import { RichText } from "../../views/RichText.tsx";
import { Alert } from "../controls/Alert.tsx";
import { download } from "../download.ts";
import { CaseTable, StatusIcon } from "./CaseTable.tsx";
import { betterModel, resultsCsv } from "./findings.ts";
import { type Check, cancelCheck, changeSettings, runCheck, useChecker } from "./store.ts";

function Progress({ check: { contents, done, secondsLeft } }: { check: Check }): ReactElement {
  const left = secondsLeft ? `, about ${formatDuration(Math.ceil(secondsLeft))} left` : "";
  return (
    <div className="check-progress">
      <progress aria-label="Cases checked" value={contents && done} max={contents?.count} />
      <span>
        {contents ? `${Math.floor(done)} of ${contents.count} cases${left}` : "Reading the file…"}
      </span>
      <button type="button" onClick={cancelCheck}>
        Cancel
      </button>
    </div>
  );
}

function summaryOf({ stage, counts, cases, contents }: Check): string {
  if (stage === "running" || stage === "failed") return "";
  if (stage === "done") return STATUSES.map((name) => `${counts[name]} ${name}`).join(", ");
  return contents ? `Cancelled after ${cases.length} of ${contents.count} cases` : "Cancelled";
}

function HowItWasRead({ base, baseReason, notes }: Contents): ReactElement | null {
  const reason = baseReason ? `, ${baseReason}` : "";
  const baseNote = `Numbers without a prefix are read as ${BASES[base].name}${reason}.`;
  const sentences = base !== 10 || baseReason ? [baseNote, ...notes] : notes;
  return sentences.length > 0 ? <p className="caption">{sentences.join(" ")}</p> : null;
}

function BetterBase({ base }: { base: Base }): ReactElement {
  const { name } = BASES[base];
  return (
    <p className="caption">
      The file’s answers are right in {name}.{" "}
      <button type="button" className="link" onClick={() => changeSettings({ base })}>
        Read it as {name}
      </button>
    </p>
  );
}

function BetterModel({ check: { cases } }: { check: Check }): ReactElement | null {
  const model = useChecker((state) => state.model);
  const better = useMemo(() => betterModel(model, cases), [model, cases]);
  if (!better) return null;
  return (
    <p className="caption">
      More of these cases fit another model.{" "}
      <button type="button" className="link" onClick={() => changeSettings({ model: better })}>
        Use {better.id}
      </button>
    </p>
  );
}

function Cases({ check: { cases, counts } }: { check: Check }): ReactElement {
  const gravest = (["failed", "skipped"] as const).find((status) => counts[status] > 0);
  const shown = useChecker((state) => state.shown) ?? gravest ?? "all";
  const choice = (name: Status | "all", count: number): ReactElement => (
    <button
      key={name}
      type="button"
      aria-pressed={name === shown}
      onClick={() => useChecker.setState({ shown: name, page: 0 })}
    >
      {name !== "all" && <StatusIcon status={name} />}
      <strong>{count}</strong> {name === "all" ? "in all" : name}
    </button>
  );
  return (
    <>
      <fieldset className="check-counts" aria-label="Cases to list">
        {STATUSES.map((status) => choice(status, counts[status]))}
        {choice("all", cases.length)}
      </fieldset>
      <CaseTable cases={shown === "all" ? cases : cases.filter(({ status }) => status === shown)} />
    </>
  );
}

export function Results({ check }: { check: Check }): ReactElement {
  const { id } = useChecker((state) => state.model);
  const { file, stage, contents, cases, counts } = check;
  const error = stage === "done" && contents ? checkError(contents, counts, id) : check.error;
  const save = (): void => download(`${id}-results.csv`, [resultsCsv(cases)]);
  return (
    <section className="card check-results" aria-label="Results">
      <header>
        <h2>
          {file.name} <span>on {id}</span>
        </h2>
        <span role="status">{summaryOf(check)}</span>
        {stage === "cancelled" && (
          <button type="button" onClick={() => void runCheck(file)}>
            <RotateCw aria-hidden /> Run again
          </button>
        )}
        {stage !== "running" && cases.length > 0 && (
          <button type="button" onClick={save}>
            <Download aria-hidden /> Results as CSV
          </button>
        )}
      </header>
      {stage === "running" && <Progress check={check} />}
      {error && (
        <Alert>
          {file.name}: {error}
        </Alert>
      )}
      {contents && contents.count > 0 && <HowItWasRead {...contents} />}
      {contents?.betterBase && <BetterBase base={contents.betterBase} />}
      {stage === "done" && counts.skipped > 0 && <BetterModel check={check} />}
      {check.diagnosis && cases.length > 1 && (
        <p>
          <strong>Diagnosis of the whole file.</strong> <RichText text={check.diagnosis.text} />
        </p>
      )}
      {cases.length > 0 && <Cases check={check} />}
    </section>
  );
}
