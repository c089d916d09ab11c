import type { ReactElement } from "react";
import type { Bench } from "../lab/store.ts";
import { operandLabels } from "./scene-title.ts";
import "./operands.css";

export function Operands({ bench }: { bench: Bench }): ReactElement {
  return (
    <p className="present-operands">
      {operandLabels(bench).map(({ name, label }) => (
        <span key={name} className={`role-${name}`}>
          {label}
        </span>
      ))}
    </p>
  );
}
