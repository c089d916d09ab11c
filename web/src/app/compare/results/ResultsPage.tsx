import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { LUTS_PER_DSP } from "../../../compiler/resources.ts";
import { FAMILIES } from "../../../designs/content.ts";
import { writeLink } from "../../../links/link.ts";
import { Alert } from "../../controls/Alert.tsx";
import { Choice } from "../../controls/Choice.tsx";
import { Menu } from "../../controls/Menu.tsx";
import { useLinkedState, type Visit } from "../../navigation.ts";
import { PageTitle } from "../../PageTitle.tsx";
import { TopBar } from "../../TopBar.tsx";
import { saveCsv } from "../save-csv.ts";
import { deviceWarning, operationWarning } from "../unlike.ts";
import { Warnings } from "../Warnings.tsx";
import { Agreement } from "./Agreement.tsx";
import { AreaPlots } from "./AreaPlots.tsx";
import { sortRows } from "./columns.ts";
import { resultsRecords } from "./csv.ts";
import { LatencyPlot } from "./LatencyPlot.tsx";
import { FamilyIcon } from "./marks.tsx";
import { Notes } from "./Notes.tsx";
import { pointsAt, sizedRows } from "./points.ts";
import { ResultsTable } from "./ResultsTable.tsx";
import { ROWS, type Row } from "./rows.ts";
import { NEEDS, readSettings, resultsLink, type Settings, WIDTHS } from "./settings.ts";
import "./results.css";

const UNITS = [
  { value: "cycles", label: "Cycles" },
  { value: "estimated", label: "Our time" },
  { value: "time", label: "Quoted time" },
] as const;

const AREA_SOURCES = [
  { value: "yosys", label: "Our cores" },
  { value: "whole", label: "With our parts" },
  { value: "quoted", label: "Quoted" },
] as const;

interface Controls {
  settings: Settings;
  onChange(change: Partial<Settings>): void;
}

function FamilyFilter({ settings: { hide }, onChange }: Controls): ReactElement {
  const toggle = (id: string): void =>
    onChange({ hide: hide.includes(id) ? hide.filter((other) => other !== id) : [...hide, id] });
  return (
    <fieldset className="results-families" aria-label="Families">
      {FAMILIES.map(({ id, title }) => (
        <label key={id}>
          <input type="checkbox" checked={!hide.includes(id)} onChange={() => toggle(id)} />
          <FamilyIcon family={id} />
          {title}
        </label>
      ))}
    </fieldset>
  );
}

function AreaSection({ rows, settings, onChange }: Controls & { rows: Row[] }): ReactElement {
  const sized = sizedRows(rows, settings);
  const need = NEEDS.find(({ value }) => value === settings.bits);
  const widthName = (bits: string): string => (bits === "all" ? "All widths" : `${bits} bits`);
  const widths = ["all", ...WIDTHS.map(String)]
    .filter((bits) => pointsAt(sized, bits).length > 0)
    .map((bits) => ({
      label: `${widthName(bits)} (${pointsAt(sized, bits).length})`,
      isCurrent: bits === settings.bits,
      onSelect: () => onChange({ bits }),
    }));

  return (
    <>
      <div className="compare-bar">
        <h2>Area</h2>
        <Choice
          name="Area"
          value={settings.area}
          options={AREA_SOURCES}
          onChange={(area) => onChange({ area })}
        />
        <Menu
          name="Width"
          value={need ? `From ${need.bits} bits` : widthName(settings.bits)}
          groups={() => [{ items: widths }]}
        />
        <Choice
          name="Choose for"
          title="Each modular design at its narrowest size that fits"
          value={need?.value}
          options={NEEDS}
          onChange={(bits) => onChange({ bits })}
        />
        <label>
          <input
            type="checkbox"
            checked={settings.dsps === "counted"}
            onChange={({ target }) => onChange({ dsps: target.checked ? "counted" : "ignored" })}
          />
          Count a DSP block as {LUTS_PER_DSP} LUTs
        </label>
      </div>
      <p className="caption">
        A core is what its paper counts; our parts are the rest, such as the host port, operand
        registers and final subtraction. The DSP block's weight is the AMNS paper's, and block RAM
        is not counted. For other widths, word sizes and PE counts,{" "}
        <a href={writeLink("compare/sweep", { bits: need?.bits })}>run a sweep</a>.
      </p>
      <AreaPlots points={pointsAt(sized, settings.bits)} settings={settings} />
    </>
  );
}

export default function ResultsPage({ visit }: { visit: Visit }): ReactElement {
  const [settings, onChange] = useLinkedState(visit, readSettings, resultsLink);

  const rows = ROWS.filter(({ info }) => !settings.hide.includes(info.family));
  const models = rows.map(({ info }) => info);
  const sorted = sortRows(rows, settings.sort, settings.order === "descending");
  const controls = { settings, onChange };

  return (
    <>
      <PageTitle title="Results" />
      <TopBar />
      <main className="results">
        <header className="compare-bar results-header">
          <h1>Five papers, {ROWS.length} models</h1>
          <span className="spacer" />
          <Choice
            name="Latency"
            value={settings.unit}
            options={UNITS}
            onChange={(unit) => onChange({ unit })}
          />
        </header>
        {settings.damage.length > 0 && (
          <Alert severity="warning">{settings.damage.join(" ")}</Alert>
        )}
        <FamilyFilter {...controls} />
        <h2 className="spoken">Latency</h2>
        <LatencyPlot rows={rows} unit={settings.unit} />
        <AreaSection rows={rows} {...controls} />
        <Agreement rows={rows} />

        <div className="compare-bar">
          <h2>Every figure</h2>
          <span className="caption spacer">
            Click a heading to sort, an underlined figure for more, or a model to step through it.
          </span>
          <button
            type="button"
            onClick={() => saveCsv("modmul-results.csv", resultsRecords(sorted))}
          >
            <Download aria-hidden />
            Save as CSV
          </button>
        </div>
        <Warnings warnings={[...deviceWarning(models), ...operationWarning(models)]} />
        <ResultsTable rows={sorted} {...controls} />
        <h2>How to read them</h2>
        <Notes />
      </main>
    </>
  );
}
