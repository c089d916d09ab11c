import { Dialog } from "radix-ui";
import { type FormEvent, type ReactElement, useRef, useState } from "react";
import { requireModel } from "../../designs/catalog.ts";
import { editOf } from "../../designs/product.ts";
import { resize, type SizeParameter, sizeParametersOf } from "../../designs/sizing.ts";
import { sizeLabel } from "../../designs/titles.ts";
import type { ModelInfo } from "../../engine/manifest.ts";
import { InputError } from "../../input/errors.ts";
import { RichText } from "../../views/RichText.tsx";
import { switchModel } from "../viewer/open-scene.ts";
import { useProduct, useViewer } from "../viewer/viewer.ts";
import "../controls/text-box.css";
import "./own-size.css";

type Texts = Record<string, string>;

function filled(texts: Texts): Texts {
  return Object.fromEntries(Object.entries(texts).filter(([, text]) => text.trim() !== ""));
}

function attempt(stock: ModelInfo, texts: Texts): { info?: ModelInfo; problem?: string } {
  try {
    return { info: resize(stock, filled(texts)) };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message };
    throw error;
  }
}

interface FieldProps {
  parameter: SizeParameter;
  text: string;
  /** What an empty field stands for. */
  placeholder: string;
  onChange(text: string): void;
}

function Field({ parameter, text, placeholder, onChange }: FieldProps): ReactElement {
  const { name, label, rule, allowed, derive } = parameter;
  const shared = { id: `size-${name}`, className: "text-box", "aria-describedby": `rule-${name}` };
  return (
    <div className="size-field">
      <label htmlFor={shared.id}>
        <RichText text={label} /> <code>{name}</code>
      </label>
      {allowed && "includes" in allowed ? (
        <select
          {...shared}
          value={text || placeholder}
          onChange={({ target }) => onChange(target.value)}
        >
          {allowed.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : (
        <input
          {...shared}
          value={text}
          placeholder={placeholder}
          autoComplete="off"
          spellCheck={false}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
      <p id={shared["aria-describedby"]} className="caption">
        <RichText text={rule} /> {derive && "Leave it empty to have it worked out."}
      </p>
    </div>
  );
}

/** The dialog behind "Your own…" in the Size menu. */
export default function OwnSize(): ReactElement {
  const viewer = useViewer();
  const { multiplier } = useProduct();
  const stock = requireModel(multiplier.model.info.id);
  const parameters = sizeParametersOf(stock);
  const [texts, setTexts] = useState<Texts>(() => {
    const free = parameters.filter(({ derive }) => !derive);
    const present = free.map(({ name }) => [name, String(stock.rtl[name] ?? "")]);
    return { ...Object.fromEntries(present), ...editOf(multiplier)?.parameters };
  });
  const { info, problem } = attempt(stock, texts);
  const closer = useRef<HTMLButtonElement>(null);

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (!info) return;
    const changed = Object.entries(filled(texts)).filter(([name]) =>
      info.changes?.some((change) => change.startsWith(`${name}=`)),
    );
    switchModel(viewer, stock.id, Object.fromEntries(changed));
    closer.current?.click();
  };
  return (
    <form className="own-size" onSubmit={submit}>
      {parameters.map((parameter) => (
        <Field
          key={parameter.name}
          parameter={parameter}
          text={texts[parameter.name] ?? ""}
          placeholder={String(info?.rtl[parameter.name] ?? "")}
          onChange={(text) => setTexts({ ...texts, [parameter.name]: text })}
        />
      ))}
      <p role="status" className={info ? "size-outcome" : "size-outcome refused"}>
        {info ? sizeLabel(info) : problem}
      </p>
      <div className="size-buttons">
        <button type="submit" className="primary" aria-disabled={!info}>
          Compile and run
        </button>
        <Dialog.Close ref={closer}>Cancel</Dialog.Close>
        <span className="caption">
          It is compiled in this browser. The compiler, 13 MB, is fetched once.
        </span>
      </div>
    </form>
  );
}
