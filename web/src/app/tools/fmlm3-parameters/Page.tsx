import type { ReactElement } from "react";
import { CATALOG } from "../../../designs/catalog.ts";
import { candidatesFor, parseOperandSize } from "../../../designs/fmlm3/parameter-sets.ts";
import { InputError } from "../../../input/errors.ts";
import { LinkReader, writeLink } from "../../../links/link.ts";
import { Alert } from "../../controls/Alert.tsx";
import { Choice } from "../../controls/Choice.tsx";
import { useLinkedState, type Visit } from "../../navigation.ts";
import { PageTitle } from "../../PageTitle.tsx";
import { TopBar } from "../../TopBar.tsx";
import { Plots } from "./Plots.tsx";
import { ComparisonQuotation, ComplexityQuotation } from "./Quotations.tsx";
import { FermatTable, SetTable } from "./Tables.tsx";
import "./parameters.css";
import "../../controls/text-box.css";

/** The size of the paper's Table 4. */
const DEFAULT_SIZE = "2048";

const BUILT_SIZES = [
  ...new Set(CATALOG.filter(({ family }) => family === "fmlm3").map(({ bits }) => bits)),
].sort((a, b) => a - b);

interface Choices {
  /** The size as it was typed. */
  text: string;
  damage: string[];
}

function readChoices(hash: string): Choices {
  const link = new LinkReader(hash);
  return { text: link.text("bits") ?? DEFAULT_SIZE, damage: link.damage() };
}

function explorerLink({ text }: Pick<Choices, "text">): string {
  return writeLink("tools/fmlm3-parameters", { bits: text });
}

function readSize(text: string): number | InputError {
  try {
    return parseOperandSize(text);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

export default function Page({ visit }: { visit: Visit }): ReactElement {
  const [{ text, damage }, update] = useLinkedState<Choices>(visit, readChoices, explorerLink);
  const choose = (chosen: string): void => update({ text: chosen });
  const size = readSize(text);
  const candidates = size instanceof InputError ? undefined : candidatesFor(size);

  return (
    <>
      <PageTitle title="FMLM³ parameter explorer" />
      <TopBar />
      <main className="parameters">
        <header>
          <h1>FMLM³ parameter explorer</h1>
          <p>
            Cut an l-bit number into P = 2<sup>v</sup> digits of u bits. More digits make a longer
            transform but a smaller ring M = 2<sup>cP</sup> + 1, until c reaches ½. This is
            Algorithm 4 of Dai, Chen, Cheung and Koç, with its test for Algorithm 3 corrected; 2048
            bits give their Table 4. Their comparisons with other designs are quoted at the end.
          </p>
        </header>
        {damage.length > 0 && <Alert severity="warning">{damage.join(" ")}</Alert>}
        <div className="size-choice">
          <label>
            Operand size in bits
            <input
              className="text-box"
              value={text}
              inputMode="numeric"
              aria-invalid={!candidates}
              onChange={(event) => choose(event.target.value)}
            />
          </label>
          <span className="caption">With built models:</span>
          <Choice
            name="Built sizes"
            value={size instanceof InputError ? undefined : size}
            options={BUILT_SIZES.map((bits) => ({ value: bits, label: String(bits) }))}
            onChange={(bits) => choose(String(bits))}
          />
        </div>
        {size instanceof InputError && <p role="alert">{size.message}</p>}
        {candidates && <Plots sets={candidates.map(({ smallest }) => smallest)} />}
        {candidates && <SetTable candidates={candidates} />}
        <FermatTable linkTo={(bits) => explorerLink({ text: String(bits) })} />
        <ComplexityQuotation />
        <ComparisonQuotation />
      </main>
    </>
  );
}
