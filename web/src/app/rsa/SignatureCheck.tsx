import type { ReactElement } from "react";
import { Verdict } from "../controls/Verdict.tsx";
import type { ExperimentProps } from "./link.ts";
import { type BlockPart, compareBlock, LEAST_MODULUS_BYTES } from "./signature.ts";
import "../controls/text-box.css";

const HASH_DIGITS = 64;

const agrees = ({ found, wanted }: BlockPart): boolean => found === wanted;

/** The padding is long: its run of ff is counted, and anything else keeps its two ends. */
function brief(hex: string): string {
  const [, run] = /^0001((?:ff)+)00$/.exec(hex) ?? [];
  if (run) return `00 01 ff ff … ff 00 (${run.length / 2} times ff)`;
  return hex.length > HASH_DIGITS ? `${hex.slice(0, 32)}…${hex.slice(-30)}` : hex;
}

function verdictOf(parts: BlockPart[] | undefined): string {
  if (!parts) return `Not valid: m needs ${LEAST_MODULUS_BYTES} bytes to hold a padded hash.`;
  if (parts.every(agrees)) return "The signature is valid.";
  if (parts.slice(0, -1).every(agrees)) return "Not valid: the key signed another message.";
  return "Not valid: s is no SHA-256 signature by this key.";
}

interface Props extends ExperimentProps {
  /** s^e mod m, once the hardware has it. */
  opened: bigint | undefined;
}

export function SignatureCheck({ experiment, change, opened }: Props): ReactElement {
  const { message = "", values } = experiment;
  const isOpened = opened !== undefined;
  const parts = compareBlock(opened ?? 0n, values.m ?? 0n, message);
  return (
    <section className="card rsa-signature" aria-label="Signature check">
      <label>
        Message
        <textarea
          className="text-box"
          rows={1}
          spellCheck={false}
          value={message}
          onChange={(event) => change({ message: event.target.value })}
        />
      </label>
      <p className="rsa-moral" role="status">
        {isOpened && <Verdict matches={parts?.every(agrees) ?? false} />}
        {isOpened && <strong>{verdictOf(parts)}</strong>}
      </p>
      {parts && (
        <table className="rsa-table">
          <thead>
            <tr>
              <th>Part</th>
              <th>In z, from the hardware</th>
              <th>For this message</th>
            </tr>
          </thead>
          <tbody>
            {parts.map((part) => (
              <tr key={part.name} className={isOpened && !agrees(part) ? "rsa-differs" : undefined}>
                <th scope="row">
                  {part.name} {isOpened && <Verdict matches={agrees(part)} />}
                </th>
                <td className="number">{isOpened ? brief(part.found) : "–"}</td>
                <td className="number">{brief(part.wanted)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
