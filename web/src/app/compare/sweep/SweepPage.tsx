import { groups, sort } from "d3-array";
import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { LUTS_PER_DSP } from "../../../compiler/resources.ts";
import { type Candidate, findCandidates, type Misfit } from "../../../designs/candidates.ts";
import { settingsText } from "../../../designs/sweep-grid.ts";
import { figuresOf } from "../../../designs/sweep-record.ts";
import { operandTexts, sceneLink } from "../../../links/scene.ts";
import { randomBelow, seededRandom } from "../../../math/random.ts";
import { Alert } from "../../controls/Alert.tsx";
import { Choice, labelled } from "../../controls/Choice.tsx";
import { listOf, shortTitle } from "../../controls/names.ts";
import { useLinkedState, type Visit } from "../../navigation.ts";
import { PageTitle } from "../../PageTitle.tsx";
import { TopBar } from "../../TopBar.tsx";
import { useLoaded } from "../../use-loaded.ts";
import { ErrandProgress } from "../../viewer/Notices.tsx";
import { saveCsv } from "../save-csv.ts";
import { errands, measureAll, useMeasuring } from "./measuring.ts";
import { frontOf, pointsOf, type SweepPoint } from "./points.ts";
import { DesignFilter, SweepForm } from "./SweepForm.tsx";
import { SweepPlot } from "./SweepPlot.tsx";
import { SweepTable } from "./SweepTable.tsx";
import { readSettings, requestOf, type SweepSettings, sweepLink } from "./settings.ts";
import "../results/results.css";
import "./sweep.css";

const UNITS = labelled({ cycles: "Cycles", estimated: "Our time" });
const AREAS = labelled({ yosys: "Our cores", whole: "With our parts" });

function workbenchLink({ info, parameters }: Candidate, m: bigint | undefined): string {
  const scene = { model: info.id, parameters: info.changes ? parameters : undefined };
  if (m === undefined) return sceneLink(scene);
  const random = seededRandom(m);
  const operands = { x: randomBelow(m, random), y: randomBelow(m, random), m };
  return sceneLink({ ...scene, operands: operandTexts(operands, "hex") });
}

function savePoints(points: readonly SweepPoint[], front: readonly SweepPoint[]): void {
  const records = points.map((point) => ({
    design: point.info.design,
    model: point.info.id,
    parameters: settingsText(point.parameters),
    bits: point.info.bits,
    measured: point.measured ? "yes" : "no",
    ...figuresOf(point.measured ?? {}),
    pareto: point.measured && (front.includes(point) ? "yes" : "no"),
    "guessed-compute": point.measured ? undefined : point.latency,
    "guessed-area": point.measured ? undefined : point.area,
  }));
  saveCsv("modmul-sweep.csv", [Object.keys(records[0] ?? {}), ...records.map(Object.values)]);
}

function Misfits({ misfits }: { misfits: Misfit[] }): ReactElement[] {
  return groups(misfits, ({ reason }) => reason).map(([reason, alike]) => (
    <p key={reason} className="caption">
      <b>No fit for {listOf(alike.map(({ info }) => shortTitle(info)))}.</b> {reason}
    </p>
  ));
}

function Sweep(props: {
  candidates: Candidate[];
  m: bigint | undefined;
  settings: SweepSettings;
}): ReactElement {
  const { candidates, m, settings } = props;
  const { fresh, waiting } = useMeasuring();
  const shown = candidates.filter(({ info }) => !settings.hide.includes(info.design));
  const points = sort(pointsOf(shown, fresh, settings), ({ latency }) => latency);
  const open = points.filter(({ measured }) => !measured);
  const front = frontOf(points.filter(({ measured }) => measured));
  const likelyFront = frontOf(pointsOf(shown, fresh, { ...settings, unit: "cycles" }));
  const promising = likelyFront.filter(({ measured }) => !measured);
  const linkOf = (point: SweepPoint): string => workbenchLink(point, m);
  const measureButton = (label: string, chosen: SweepPoint[]): ReactElement => (
    <button
      type="button"
      disabled={chosen.length === 0 || waiting.length > 0}
      onClick={() => measureAll(chosen, m)}
    >
      {label} ({chosen.length})
    </button>
  );

  return (
    <>
      <SweepPlot points={points} settings={settings} linkOf={linkOf} />
      <div className="compare-bar">
        <h2>
          {points.length - open.length} of {points.length} measured
        </h2>
        {measureButton("Measure the likely front", promising)}
        {measureButton("Measure all", open)}
        <span className="caption spacer">Each takes from seconds to many minutes.</span>
        <button
          type="button"
          disabled={points.length === 0}
          onClick={() => savePoints(points, front)}
        >
          <Download aria-hidden />
          Save as CSV
        </button>
      </div>
      <SweepTable
        points={points}
        front={front}
        linkOf={linkOf}
        onMeasure={(point) => measureAll([point], m)}
      />
      <p className="caption">
        A size is measured once it has been compiled, checked against the reference and synthesized,
        here or for the <a href="#/compare/results">results</a>. Until then its cycles come from a
        formula, and its area is scaled from the nearest measured size. Area counts a DSP block as{" "}
        {LUTS_PER_DSP} LUTs. Measurements last until the page is reloaded, so save them as CSV.
      </p>
    </>
  );
}

export default function SweepPage({ visit }: { visit: Visit }): ReactElement {
  const [settings, onChange] = useLinkedState(visit, readSettings, sweepLink);
  const { bits, m, w, p, damage } = settings;
  const { latest, error, isLoading } = useLoaded(JSON.stringify([bits, m, w, p]), async () => {
    const request = requestOf(settings);
    return { m: request.m, ...(await findCandidates(request)) };
  });
  const found = error ? undefined : latest;
  const designs = new Map(found?.candidates.map(({ info }) => [info.design, info]));

  return (
    <>
      <PageTitle title="Sweep" />
      <TopBar />
      <main className="results" aria-busy={isLoading}>
        <header className="compare-bar results-header">
          <h1>Every design that fits</h1>
          <span className="spacer" />
          <Choice
            name="Area"
            value={settings.area}
            options={AREAS}
            onChange={(area) => onChange({ area })}
          />
          <Choice
            name="Latency"
            value={settings.unit}
            options={UNITS}
            onChange={(unit) => onChange({ unit })}
          />
        </header>
        {damage.length > 0 && <Alert severity="warning">{damage.join(" ")}</Alert>}
        <SweepForm settings={settings} onChange={onChange} />
        {error && <Alert>{error.message}</Alert>}
        {designs.size > 0 && (
          <DesignFilter designs={[...designs.values()]} settings={settings} onChange={onChange} />
        )}
        {found && <Misfits misfits={found.misfits} />}
        {found && designs.size > 0 && (
          <Sweep candidates={found.candidates} m={found.m} settings={settings} />
        )}
        <ErrandProgress errands={errands} />
      </main>
    </>
  );
}
