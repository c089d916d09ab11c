import type { ReactElement } from "react";
import { PAPER_EXAMPLE } from "../../../designs/amns/parameter-set.ts";
import type { AmnsWorking } from "../../../designs/amns/reference.ts";
import { at } from "../../../math/arrays.ts";
import { bitLength } from "../../../math/bits.ts";
import { formatDigits, signed } from "../../../math/format-number.ts";
import { RichText } from "../../../views/RichText.tsx";

const LOW_BITS = bitLength(PAPER_EXAMPLE.phi - 1n);
const TOP_BITS = bitLength(PAPER_EXAMPLE.rho);

function BitRow(props: { label: string; value: bigint; className: string }): ReactElement {
  const width = TOP_BITS + LOW_BITS;
  const bits = formatDigits(BigInt.asUintN(width, props.value), "bin", width);
  return (
    <tr className={props.className}>
      <th>
        <RichText text={props.label} />
      </th>
      <td className="number">{bits.slice(0, TOP_BITS)}</td>
      <td className="number low">{bits.slice(TOP_BITS)}</td>
      <td className="number">{signed(props.value)}</td>
    </tr>
  );
}

/** Each coefficient's addition, in two's complement. */
export function Cancellation({ working: { c, r, s } }: { working: AmnsWorking }): ReactElement {
  const additions = c.map((value, k) => (
    <table key={k}>
      <caption>
        <RichText text={`The top bits are s_{${k}} = ${signed(at(s, k))}`} />
      </caption>
      <tbody>
        <BitRow label={`c′_{${k}}`} value={value} className="role-sum" />
        <BitRow label={`+ r_{${k}}`} value={at(r, k)} className="role-m" />
        <BitRow label="=" value={value + at(r, k)} className="role-sum total" />
      </tbody>
    </table>
  ));
  return <div className="cancellation">{additions.reverse()}</div>;
}
