import { Play } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { RichText } from "../../../views/RichText.tsx";
import { textsOf } from "../../../worksheets/worksheet.ts";
import { Verdict } from "../../controls/Verdict.tsx";
import { sharedMultiplier } from "../../fetch-multiplier.ts";
import { Awaiting } from "../../player/Player.tsx";
import { useLoaded } from "../../use-loaded.ts";
import { Inputs } from "../../worksheet/Inputs.tsx";
import { type Answers, answersOf, type Counterexample } from "../errata/counterexample.ts";
import { COUNTEREXAMPLES } from "../errata/counterexamples.ts";
import "./panels.css";

function AnswerList({ answers, judge }: { answers: Answers; judge: string }): ReactElement {
  const { printed, corrected, truth } = answers;
  const entries = [
    { label: "As printed", answer: printed, isJudged: true },
    { label: "Corrected", answer: corrected, isJudged: true },
    { label: judge, answer: truth, isJudged: false },
  ];
  return (
    <dl className="erratum-answers" aria-live="polite">
      {entries.map(({ label, answer, isJudged }) => (
        <div key={label}>
          <dt className="caption">{label}</dt>
          <dd>
            <span className="number">{answer}</span>
            {isJudged && <Verdict matches={answer === truth} />}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Trial({ example, values }: { example: Counterexample; values: string }): ReactElement {
  const { model, fields, asks } = example;
  const judge = model ? `Measured on ${model}` : "By arithmetic alone";
  const loaded = useLoaded(model, () => sharedMultiplier(model ?? ""));
  return (
    <>
      <p>
        <strong>
          <RichText text={asks} />
        </strong>
      </p>
      {model && !loaded.value ? (
        <Awaiting what={model} loaded={loaded} />
      ) : (
        <Inputs fields={fields} example={textsOf(values)}>
          {(read) => <AnswerList answers={answersOf(example, read, loaded.value)} judge={judge} />}
        </Inputs>
      )}
    </>
  );
}

interface Props {
  /** Names its counterexample, and its place in the page. */
  id: string;
  title: string;
  where: string;
  values?: string;
  children: ReactNode;
}

export function Erratum({ id, title, where, values = "", children }: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const example = COUNTEREXAMPLES[id];
  if (!example) throw new Error(`There is no counterexample named ${id}.`);
  return (
    <section id={id} className="erratum card">
      <header className="lesson-figure-title">
        <h3>{title}</h3>
        <span className="lesson-badge">{where}</span>
      </header>
      {children}
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Play aria-hidden /> {isOpen ? "Hide" : "Run"} the counterexample
      </button>
      {isOpen && <Trial example={example} values={values} />}
    </section>
  );
}

function Reading(props: { kind: string; label: string; children: ReactNode }): ReactElement {
  return (
    <div className={`erratum-reading ${props.kind}`}>
      <span className="caption">{props.label}</span>
      <div>{props.children}</div>
    </div>
  );
}

export function Printed({ children }: { children: ReactNode }): ReactElement {
  return (
    <Reading kind="printed" label="As printed">
      {children}
    </Reading>
  );
}

export function Corrected({ children }: { children: ReactNode }): ReactElement {
  return (
    <Reading kind="corrected" label="Corrected">
      {children}
    </Reading>
  );
}
