// What a lesson's MDX may use without importing it. docs/lessons.md describes each.
import type { MDXComponents } from "mdx/types";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import { contentOf, FAMILIES } from "../../../designs/content.ts";
import { Scroller } from "../../controls/Scroller.tsx";
import { Arithmetic } from "../../worksheet/Arithmetic.tsx";
import { headingId } from "../course.ts";
import { Butterfly, Cuts } from "./drawings.tsx";
import { Corrected, Erratum, Printed } from "./Erratum.tsx";
import { Symbols, Terms } from "./Glossary.tsx";
import { At, Scene } from "./Scene.tsx";

interface Parent {
  children: ReactNode;
}

/** A number that the tests check. Its attributes are for them alone. */
function Claim({ children }: Parent): ReactElement {
  return <>{children}</>;
}

function Box({ title, children }: Parent & { title: string }): ReactElement {
  return (
    <section className="lesson-box card">
      <h2 id={headingId(title)}>{title}</h2>
      {children}
    </section>
  );
}

/** A question to think about, with its answer folded away. */
function Ponder({ question, children }: Parent & { question: string }): ReactElement {
  return (
    <details className="lesson-ponder card">
      <summary>{question}</summary>
      {children}
    </details>
  );
}

/** `design` is for a family that has no one paper. */
function Paper({ family, design }: { family: string; design?: string }): ReactElement {
  const paper = design
    ? contentOf({ family, design }).paper
    : FAMILIES.find(({ id }) => id === family)?.paper;
  if (!paper) throw new Error(`There is no family named ${family} with a paper of its own.`);
  return (
    <>
      {paper.authors}, <cite>{paper.title}</cite>
    </>
  );
}

function Span(props: ComponentProps<"span">): ReactElement {
  const span = <span {...props} />;
  return props.className === "katex-display" ? <Scroller label="Formula">{span}</Scroller> : span;
}

export const BLOCKS: MDXComponents = {
  Scene,
  At,
  Arithmetic,
  Erratum,
  Printed,
  Corrected,
  Ponder,
  Paper,
  Butterfly,
  Cuts,
  Terms,
  Symbols,
  Goals: ({ children }: Parent) => <Box title="After this lesson you can">{children}</Box>,
  Summary: ({ children }: Parent) => <Box title="Summary">{children}</Box>,
  Signal: Claim,
  Shown: Claim,
  Result: Claim,
  Cycles: Claim,
  Chain: Claim,
  Quoted: Claim,
  Calc: Claim,
  Given: Claim,
  h2: ({ children }: ComponentProps<"h2">) => <h2 id={headingId(String(children))}>{children}</h2>,
  span: Span,
  table: (props: ComponentProps<"table">) => (
    <Scroller label="Table">
      <table {...props} />
    </Scroller>
  ),
};
