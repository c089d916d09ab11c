import type { ReactElement } from "react";
import { formatCount } from "../../../math/format-number.ts";
import { formatRounded } from "../../controls/names.ts";
import { FamilyIcon } from "../results/marks.tsx";
import { useMeasuring } from "./measuring.ts";
import type { SweepPoint } from "./points.ts";

const HEADINGS = ["Bits", "Cycles", "Area", "Core LUTs", "FFs", "DSPs", "ns", "µs"];

interface Props {
  points: SweepPoint[];
  front: SweepPoint[];
  linkOf(point: SweepPoint): string;
  onMeasure(point: SweepPoint): void;
}

function cellsOf({ info, measured, latency, area }: SweepPoint): (string | undefined)[] {
  const bits = String(info.bits);
  if (!measured) {
    return [
      bits,
      latency ? `≈ ${formatCount(latency)}` : undefined,
      area ? `≈ ${formatRounded(area)}` : undefined,
    ];
  }
  const { compute = 0 } = measured.cycles;
  const { luts, flipFlops, dsps, period } = measured.resources;
  const counts = [compute, area ?? 0, luts, flipFlops, dsps].map(formatCount);
  return [bits, ...counts, formatRounded(period), formatRounded((compute * period) / 1000)];
}

function Standing(props: Pick<Props, "front" | "onMeasure"> & { point: SweepPoint }): ReactElement {
  const { point, front, onMeasure } = props;
  const { failures, waiting } = useMeasuring();
  if (front.includes(point)) return <strong>On the Pareto front</strong>;
  if (point.measured) return <>Measured</>;
  if (waiting.includes(point.key))
    return <>{waiting[0] === point.key ? "Measuring…" : "Waiting"}</>;
  return (
    <>
      <button
        type="button"
        className="link"
        aria-label={`Measure ${point.name}`}
        disabled={waiting.length > 0}
        onClick={() => onMeasure(point)}
      >
        Measure
      </button>{" "}
      {failures[point.key]}
    </>
  );
}

export function SweepTable({ points, linkOf, ...standing }: Props): ReactElement {
  return (
    <section className="card results-table sweep-table" aria-label="The table">
      <table>
        <thead>
          <tr>
            <th scope="col" className="results-model">
              Design and size
            </th>
            {HEADINGS.map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
            <th scope="col" className="results-words">
              Status
            </th>
          </tr>
        </thead>
        <tbody>
          {points.map((point) => (
            <tr key={point.key}>
              <th scope="row" className="results-model">
                <FamilyIcon family={point.info.family} />
                <a href={linkOf(point)}>{point.name}</a>
              </th>
              {HEADINGS.map((title, index) => (
                <td key={title} className={point.measured ? undefined : "results-none"}>
                  {cellsOf(point)[index] ?? "–"}
                </td>
              ))}
              <td className="results-words sweep-status">
                <Standing point={point} {...standing} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
