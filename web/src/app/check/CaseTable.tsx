import { Check, ChevronLeft, ChevronRight, Minus, X } from "lucide-react";
import type { ReactElement } from "react";
import { hasAnswer } from "../../cases/case.ts";
import type { Status } from "../../cases/judge.ts";
import { placeName } from "../../cases/row.ts";
import type { ModelInfo } from "../../engine/manifest.ts";
import { operandTexts, sceneLink } from "../../links/scene.ts";
import { formatNumber } from "../../math/format-number.ts";
import { formatList } from "../../math/polynomial.ts";
import { LongText } from "../controls/BigNumber.tsx";
import type { CheckedCase } from "./check-file.ts";
import { useChecker } from "./store.ts";

const CASES_PER_PAGE = 25;
const SHOWN_NUMBERS = ["x", "y", "e", "m"] as const;

const ICONS = { passed: Check, failed: X, skipped: Minus };

export function StatusIcon({ status }: { status: Status }): ReactElement {
  const Icon = ICONS[status];
  return <Icon className={`check-icon check-${status}`} aria-hidden />;
}

function CaseRow({ checked, model }: { checked: CheckedCase; model: ModelInfo }): ReactElement {
  const { line, item, status, op, reason, operands, radix = "dec" } = checked;
  const lists = checked.lists && { x: formatList(checked.lists.x), y: formatList(checked.lists.y) };
  const texts = operands && (lists ?? operandTexts(operands, model.toy ? "dec" : "hex"));
  const label = op === "modexp" ? "Open a product" : "Open";
  return (
    <tr>
      <th scope="row">{item === undefined ? line : `${line}, case ${item}`}</th>
      <td className="check-status">
        <StatusIcon status={status} /> {status}
      </td>
      <td>{op}</td>
      <td className="check-operands">
        {SHOWN_NUMBERS.map((name) => {
          const value = checked[name];
          const list = name === "x" || name === "y" ? lists?.[name] : undefined;
          const text = list ?? (value === undefined ? undefined : formatNumber(value, radix));
          if (text === undefined) return null;
          return (
            <span key={name}>
              <b className={`role-${name}`}>{name}</b> <LongText text={text} most={11} />
            </span>
          );
        })}
      </td>
      <td className="check-reason">
        {reason ??
          (hasAnswer(checked) ? "Equals the reference and the file." : "Equals the reference.")}
      </td>
      <td>
        {texts && (
          <a
            href={sceneLink({ model: model.id, operands: texts })}
            aria-label={`${label}: ${placeName(checked)}, in the workbench`}
          >
            {label}
          </a>
        )}
      </td>
    </tr>
  );
}

function Pages({ first, count }: { first: number; count: number }): ReactElement {
  const page = first / CASES_PER_PAGE;
  const last = Math.min(count, first + CASES_PER_PAGE);
  const turnTo = (next: number): void => useChecker.setState({ page: next });
  return (
    <nav className="check-pages" aria-label="Pages of cases">
      <button type="button" data-repeats disabled={page === 0} onClick={() => turnTo(page - 1)}>
        <ChevronLeft aria-hidden /> Previous
      </button>
      <span>
        {first + 1} to {last} of {count}
      </span>
      <button type="button" data-repeats disabled={last === count} onClick={() => turnTo(page + 1)}>
        Next <ChevronRight aria-hidden />
      </button>
    </nav>
  );
}

export function CaseTable({ cases }: { cases: CheckedCase[] }): ReactElement {
  const model = useChecker((state) => state.model);
  const page = useChecker((state) => state.page);
  if (cases.length === 0) return <p className="check-none">There is no such case.</p>;
  const first = Math.min(page, Math.ceil(cases.length / CASES_PER_PAGE) - 1) * CASES_PER_PAGE;
  return (
    <>
      <div className="check-table">
        <table aria-label="Cases">
          <thead>
            <tr>
              {["Line", "Status", "Kind", "Operands", "Reason", "Workbench"].map((title) => (
                <th key={title} scope="col">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {cases.slice(first, first + CASES_PER_PAGE).map((checked) => (
              <CaseRow key={placeName(checked)} checked={checked} model={model} />
            ))}
          </tbody>
        </table>
      </div>
      {cases.length > CASES_PER_PAGE && <Pages first={first} count={cases.length} />}
    </>
  );
}
