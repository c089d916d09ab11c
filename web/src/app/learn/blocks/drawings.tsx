// Drawings of an idea, where no one circuit shows it alone.
import type { ReactElement, ReactNode } from "react";
import { range } from "../../../math/arrays.ts";
import { mod } from "../../../math/modular.ts";
import "../../worksheet/worksheet.css";

const ITERATIONS = 5;
const TASKS = ["D", "E", "F"];
const PITCH = 56;
const RADIUS = 15;

function Drawing({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <figure className="worksheet card lesson-drawing">
      <figcaption className="lesson-figure-title">
        <strong>{title}</strong>
        <span className="lesson-badge">A drawing, not hardware</span>
      </figcaption>
      <div>{children}</div>
    </figure>
  );
}

function CutGraph({ byRows }: { byRows: boolean }): ReactElement {
  const xOf = (i: number): number => 76 + PITCH * i;
  const yOf = (j: number): number => 76 + PITCH * j;
  const [right, bottom] = [xOf(ITERATIONS - 1), yOf(TASKS.length - 1)];
  const title = byRows ? "Architecture 2: by rows" : "Architecture 1: by columns";
  const margin = RADIUS + 7;
  return (
    <svg viewBox="0 0 340 220" role="img" aria-label={title}>
      <text x={190} y={16} fontWeight={700}>
        {title}
      </text>
      {range(byRows ? TASKS.length : ITERATIONS).map((cut) => {
        const [x, y] = byRows ? [xOf(0), yOf(cut)] : [xOf(cut), yOf(0)];
        const [width, height] = byRows ? [right - x, 0] : [0, bottom - y];
        return (
          <g key={cut}>
            <rect
              x={x - margin}
              y={y - margin}
              width={width + 2 * margin}
              height={height + 2 * margin}
              rx={10}
            />
            <text x={byRows ? 26 : x} y={byRows ? y + 5 : 46}>
              PE {cut % TASKS.length}
            </text>
          </g>
        );
      })}
      {range(ITERATIONS).map((i) => (
        <path key={i} d={`M${xOf(i)},${yOf(0)} V${bottom}`} />
      ))}
      {TASKS.map((task, j) => (
        <g key={task}>
          <path d={`M${xOf(0)},${yOf(j)} H${right}`} />
          {range(ITERATIONS).map((i) => (
            <g key={i}>
              <circle cx={xOf(i)} cy={yOf(j)} r={RADIUS} />
              <text x={xOf(i)} y={yOf(j) + 5}>
                {task}
              </text>
            </g>
          ))}
        </g>
      ))}
    </svg>
  );
}

/** The task graph of the 5-bit toy, shared out in both ways. */
export function Cuts(): ReactElement {
  return (
    <Drawing title="One graph, and two ways to cut it">
      <CutGraph byRows={false} />
      <CutGraph byRows />
    </Drawing>
  );
}

export function Butterfly(props: Record<"a" | "b" | "twiddle" | "modulus", string>): ReactElement {
  const [a, b, twiddle, p] = [
    BigInt(props.a),
    BigInt(props.b),
    BigInt(props.twiddle),
    BigInt(props.modulus),
  ];
  const product = mod(twiddle * b, p);
  const outputs = [
    { y: 40, sign: "+", value: mod(a + product, p) },
    { y: 130, sign: "−", value: mod(a - product, p) },
  ];
  const label = `${a} and ${b} become ${outputs.map(({ value }) => value).join(" and ")}`;
  return (
    <Drawing title={`One butterfly, modulo ${p}`}>
      <svg viewBox="0 0 380 180" role="img" aria-label={label}>
        <path d="M44,40 H270 M44,130 H270 M155,40 L235,130 M155,130 L235,40" />
        <text x={22} y={45}>
          {String(a)}
        </text>
        <text x={22} y={135}>
          {String(b)}
        </text>
        <circle cx={85} cy={130} r={RADIUS} />
        <text x={85} y={135}>
          ×
        </text>
        <text x={85} y={168}>
          twiddle {String(twiddle)}
        </text>
        <text x={128} y={121}>
          {String(product)}
        </text>
        {outputs.map(({ y, sign, value }) => (
          <g key={sign}>
            <circle cx={235} cy={y} r={RADIUS} />
            <text x={235} y={y + 5}>
              {sign}
            </text>
            <text x={325} y={y + 5}>{`${a} ${sign} ${product} ≡ ${value}`}</text>
          </g>
        ))}
      </svg>
    </Drawing>
  );
}
