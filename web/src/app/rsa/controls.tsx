// What every example has above its results: the menus of models, and the numbers.
import { LockKeyhole } from "lucide-react";
import { type ReactElement, useCallback, useMemo } from "react";
import { requireModel } from "../../designs/catalog.ts";
import { bitLength } from "../../math/bits.ts";
import { bestFit, type SizeRule } from "../controls/design-menu.ts";
import { ModelMenus } from "../controls/ModelMenus.tsx";
import { OperandForm, useNumberTexts } from "../controls/OperandForm.tsx";
import { exponentRole } from "./examples.ts";
import { type ExperimentProps, withheldNames, writeNumber } from "./link.ts";

const TINTS: Record<string, string> = { x: "x", s: "x", g: "x", m: "m" };

/** Offers the modular designs, each in the size that takes the experiment's modulus. */
export function ModelChoice({ experiment, change }: ExperimentProps): ReactElement {
  const fitModulus: SizeRule = (models) => {
    const modular = models.filter(({ operation }) => operation === "modular");
    return bestFit(modular, bitLength(experiment.values.m ?? 0n));
  };
  return (
    <ModelMenus
      info={requireModel(experiment.model)}
      sizeRule={fitModulus}
      onChoose={(model) => change({ model })}
    />
  );
}

function SecretsNote({ experiment, change }: ExperimentProps): ReactElement | null {
  const names = withheldNames(experiment);
  if (names.length === 0) return null;
  const missing = names.filter((name) => experiment.values[name] === undefined);
  const them = names.length > 1 ? "them" : "it";
  const share = (): void =>
    change({ published: [...experiment.published, ...Object.values(experiment.values)] });
  return (
    <p className="rsa-secrets caption">
      <LockKeyhole aria-hidden />
      {missing.length > 0 ? (
        `The link leaves out ${missing.join(" and ")}, which may be secret. Enter what is missing to go on.`
      ) : (
        <>
          The address and the history leave out {names.join(" and ")}, so a reload forgets {them}.
          <button type="button" className="link" onClick={share}>
            Put {them} in the address, to share
          </button>
        </>
      )}
    </p>
  );
}

/**
 * The fields of the example's numbers, of which x and e can be hidden. While a text is no number, the
 * experiment's values are not what the fields show, and `isReadable` is false.
 */
export function useNumberFields(
  { experiment, change }: ExperimentProps,
  { x: hidesX = false, e: hidesE = false } = {},
): { fields: ReactElement; isReadable: boolean } {
  const { example, values } = experiment;
  const numbers = useMemo(() => {
    const hidden: Record<string, boolean> = { x: hidesX, e: hidesE };
    const names = Object.keys(example.values).filter((name) => !hidden[name]);
    return Object.fromEntries(names.map((name) => [name, values[name]]));
  }, [example, values, hidesX, hidesE]);
  const roleOf = useCallback((name: string) => exponentRole(example, name), [example]);
  const { isReadable, ...texts } = useNumberTexts(
    numbers,
    writeNumber,
    (read) => change({ values: { ...values, ...read }, bit: undefined }),
    roleOf,
  );
  const fields = (
    <OperandForm
      {...texts}
      className="rsa-numbers"
      names={Object.keys(numbers)}
      applies="after-pause"
      tintOf={(name) => TINTS[name] ?? "select"}
    >
      <SecretsNote experiment={experiment} change={change} />
    </OperandForm>
  );
  return { fields, isReadable: isReadable && !Object.values(numbers).includes(undefined) };
}
