import type { ReactElement } from "react";
import { CATALOG, requireModel } from "../../../designs/catalog.ts";
import {
  type Candidate,
  fermatSets,
  modelsOf,
  type ParameterSet,
  predictedCycles,
  ringLabels,
  rtlParametersOf,
} from "../../../designs/fmlm3/parameter-sets.ts";
import { resize } from "../../../designs/sizing.ts";
import { InputError } from "../../../input/errors.ts";
import { modelLink, sceneLink } from "../../../links/scene.ts";
import { RichText } from "../../../views/RichText.tsx";

/** Any with two butterflies and the paper's core multipliers would do. */
const BASE_MODEL = "fmlm3-1024-p64-alg3-bf2";

const FERMAT_INDICES = [5, 6, 7, 8];

export function Headings({ names }: { names: string[] }): ReactElement {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th key={name} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}

function RingCells({ set }: { set: ParameterSet }): ReactElement {
  const { m, omega, a } = ringLabels(set);
  return (
    <>
      <td>{set.c === 0.5 ? "½" : set.c}</td>
      {[m, omega, a].map((label, column) => (
        <td key={column}>
          <RichText text={label} />
        </td>
      ))}
    </>
  );
}

/** The built models of a set; or else a link that compiles it, or why the RTL cannot. */
function Openers({ set }: { set: ParameterSet }): ReactElement | ReactElement[] {
  const built = modelsOf(set, CATALOG);
  if (built.length > 0) {
    return built.map(({ id }) => (
      <a key={id} href={modelLink(id)}>
        {id}
      </a>
    ));
  }
  const parameters = rtlParametersOf(set);
  try {
    resize(requireModel(BASE_MODEL), parameters);
    return <a href={sceneLink({ model: BASE_MODEL, parameters })}>Compile and open</a>;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return <span title={error.message}>beyond the RTL</span>;
  }
}

function SetRow({ set, isEnlarged }: { set: ParameterSet; isEnlarged?: boolean }): ReactElement {
  const fits = set.algorithm === 3 ? "3, and 2" : "2";
  return (
    <tr className={`${isEnlarged ? "enlarged" : ""} ${set.isEfficient ? "" : "inefficient"}`}>
      {isEnlarged ? (
        <td colSpan={4}>in a larger ring</td>
      ) : (
        [set.v, set.points, set.digitBits, set.bits].map((value, column) => (
          <td key={column}>{value}</td>
        ))
      )}
      <RingCells set={set} />
      <td>{isEnlarged ? "3" : fits}</td>
      <td>{predictedCycles(set, 1) ?? "–"}</td>
      <td>{predictedCycles(set, 2) ?? "–"}</td>
      <td className="built">
        <Openers set={set} />
        {!set.isEfficient && !isEnlarged && <span>inefficient</span>}
      </td>
    </tr>
  );
}

export function SetTable({ candidates }: { candidates: Candidate[] }): ReactElement {
  const cycles = ["Cycles, 1 butterfly", "2 butterflies"];
  return (
    <section className="card set-table" aria-label="Parameter sets">
      <h2>Parameter sets</h2>
      <p className="caption">
        Algorithm 2 needs cP ≥ v + 2u + 1, and Algorithm 3 needs cP ≥ 2v + 3u. The cycles are
        predicted from this RTL's pipelines, which need P ≥ 8; its host port stops at P = 256 and cP
        = 511. The toys have smaller core multipliers and take a few cycles more. A wider ring also
        slows the clock.
      </p>
      <table>
        <Headings
          names={["v", "P", "u", "l", "c", "M", "ω", "A", "Algorithm", ...cycles, "Open"]}
        />
        {candidates.map(({ smallest, enlarged }) => (
          <tbody key={smallest.v}>
            <SetRow set={smallest} />
            {enlarged && <SetRow set={enlarged} isEnlarged />}
          </tbody>
        ))}
      </table>
    </section>
  );
}

export function FermatTable({ linkTo }: { linkTo(bits: number): string }): ReactElement {
  return (
    <section className="card" aria-label="Fermat rings">
      <h2>Fermat rings</h2>
      <p className="caption">
        The widest operands of Algorithm 2 when M is a Fermat number. The rows of F<sub>6</sub> and
        F<sub>7</sub> are the paper's Table 3.
      </p>
      <table>
        <Headings names={["Ring", "P", "u", "l", "c", "M", "ω", "A"]} />
        {FERMAT_INDICES.map((index) => (
          <tbody key={index}>
            {fermatSets(index).map((set) => (
              <tr key={set.v}>
                <td>
                  F<sub>{index}</sub>
                </td>
                <td>{set.points}</td>
                <td>{set.digitBits}</td>
                <td>
                  <a href={linkTo(set.bits)}>{set.bits}</a>
                </td>
                <RingCells set={set} />
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </section>
  );
}
