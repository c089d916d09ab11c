import { type ReactElement, useState } from "react";
import { readOperands } from "../../links/read-operands.ts";
import { holdsPrivateKey, PRIVATE_KEY_MESSAGE } from "../../math/pasted/private-key.ts";
import { RichText } from "../../views/RichText.tsx";
import { BigNumber } from "../controls/BigNumber.tsx";
import { CopyBox } from "../controls/CopyBox.tsx";
import { download } from "../download.ts";
import { setParameterSet } from "../viewer/product.ts";
import { useProduct, useView, useViewer } from "../viewer/viewer.ts";

/** A degree or λ reads better in decimal, whatever the radix of the large numbers. */
const SMALL = 256n;

function PasteSet(): ReactElement {
  const viewer = useViewer();
  const { multiplier, texts } = useProduct();
  const [text, setText] = useState("");
  const [verdict, setVerdict] = useState("");

  const verify = (): void => {
    if (holdsPrivateKey(text)) {
      setText("");
      setVerdict(PRIVATE_KEY_MESSAGE);
      return;
    }
    const [problem] = readOperands(multiplier, { ...texts, set: text }).problems;
    setVerdict(problem?.message ?? "The set meets every condition, and is now in use.");
    if (!problem) setParameterSet(viewer, text);
  };
  return (
    <div className="copy-box">
      <textarea
        aria-label="A set of your own"
        rows={3}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <button type="button" disabled={text.trim() === ""} onClick={verify}>
        Verify and use
      </button>
      <span role="status">{verdict}</span>
    </div>
  );
}

/** The set that the present run uses: to read, to export, and to replace by one's own. */
export default function ParameterSet(): ReactElement | null {
  const viewer = useViewer();
  const { multiplier, operands } = useProduct();
  const { model, design } = multiplier;
  const radix = useView((view) => view.radix);
  const set = design.parameterSets?.describe(operands);
  if (!set) return null;

  return (
    <>
      <dl className="parameter-rows">
        {set.rows.map(({ label, values }) => (
          <div key={label}>
            <dt>
              <RichText text={label} />
            </dt>
            {values.map((value, index) => (
              <dd key={index}>
                <BigNumber
                  value={value}
                  radix={-SMALL < value && value < SMALL ? "dec" : radix}
                  most={values.length > 1 ? 11 : 44}
                />
              </dd>
            ))}
          </div>
        ))}
      </dl>
      <h3>Export</h3>
      <CopyBox label="The set as text" text={set.text} mostRows={3}>
        <button type="button" onClick={() => download(`${model.info.id}-set.json`, [set.text])}>
          Download
        </button>
        {operands.set !== undefined && (
          <button type="button" onClick={() => setParameterSet(viewer, undefined)}>
            Back to the generated set
          </button>
        )}
      </CopyBox>
      <h3>Paste a set for this modulus</h3>
      <PasteSet />
    </>
  );
}
