import "katex/dist/katex.min.css";
import { toJsxRuntime } from "hast-util-to-jsx-runtime";
import katex from "katex";
import { type ComponentProps, memo, type ReactElement, useLayoutEffect, useRef } from "react";
import { Fragment, jsx, jsxs } from "react/jsx-runtime";
import { formulaOptions, markdownTree, type Surroundings } from "../../course/markdown.ts";
import { Scroller } from "./Scroller.tsx";
import "./prose.css";

/** KaTeX builds the elements itself, since the site's policy forbids styles in parsed HTML. */
function Formula({ value, className }: ComponentProps<"data">): ReactElement {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (ref.current)
      katex.render(String(value), ref.current, formulaOptions(className === "display"));
  }, [value, className]);
  return <span ref={ref} />;
}

const COMPONENTS = {
  data: Formula,
  table: (props: ComponentProps<"table">) => (
    <Scroller label="Table">
      <table {...props} />
    </Scroller>
  ),
  pre: (props: ComponentProps<"pre">) => (
    <Scroller label="Code">
      <pre {...props} />
    </Scroller>
  ),
};

type Props = Surroundings & { text: string; className?: string };

/** A user's text. */
export const Markdown = memo(function Markdown(props: Props): ReactElement {
  const { text, className = "", ...surroundings } = props;
  const tree = markdownTree(text, surroundings);
  const content = toJsxRuntime(tree, { Fragment, jsx, jsxs, components: COMPONENTS });
  return props.isInline ? content : <div className={`prose ${className}`}>{content}</div>;
});
