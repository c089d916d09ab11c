import type { ReactElement } from "react";
import type { ModelInfo } from "../../../engine/manifest.ts";
import { NumberField } from "../../controls/NumberField.tsx";
import { shortTitle } from "../../controls/names.ts";
import { FamilyIcon } from "../results/marks.tsx";
import type { SweepSettings } from "./settings.ts";
import "../../controls/text-box.css";

interface Props {
  settings: SweepSettings;
  onChange(change: Partial<SweepSettings>): void;
}

export function SweepForm({ settings, onChange }: Props): ReactElement {
  const hasModulus = settings.m.trim() !== "";
  const field = (name: "bits" | "w" | "p", label: string, placeholder?: string): ReactElement => {
    const isOverruled = name === "bits" && hasModulus;
    return (
      <label>
        {label}
        <input
          type="text"
          className="text-box"
          value={isOverruled ? "" : settings[name]}
          placeholder={isOverruled ? "as m" : placeholder}
          disabled={isOverruled}
          onChange={({ target }) => onChange({ [name]: target.value })}
        />
      </label>
    );
  };
  return (
    <section className="sweep-form" aria-label="What to sweep">
      {field("bits", "Operand bits")}
      <NumberField
        label="m"
        tint="m"
        value={settings.m}
        placeholder="or paste the modulus, or a public key"
        isRefused={false}
        onChange={(m) => onChange({ m })}
      />
      {field("w", "Word sizes")}
      {field("p", "PE counts", "automatic")}
    </section>
  );
}

/** `designs` has a model of each design. */
export function DesignFilter(props: Props & { designs: ModelInfo[] }): ReactElement {
  const { designs, settings, onChange } = props;
  const { hide } = settings;
  const toggle = (id: string): void =>
    onChange({ hide: hide.includes(id) ? hide.filter((other) => other !== id) : [...hide, id] });
  return (
    <fieldset className="results-families" aria-label="Designs">
      {designs.map((info) => (
        <label key={info.design}>
          <input
            type="checkbox"
            checked={!hide.includes(info.design)}
            onChange={() => toggle(info.design)}
          />
          <FamilyIcon family={info.family} />
          {shortTitle(info)}
        </label>
      ))}
    </fieldset>
  );
}
