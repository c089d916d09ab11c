import { Fragment, memo, type ReactElement } from "react";
import { textRuns } from "../scene/rich-text.ts";

/** Text with `_{…}` and `^{…}`, in HTML. */
export const RichText = memo(function RichText({ text }: { text: string }): ReactElement {
  const runs = textRuns(text).map(({ text: run, level }, index) => {
    const Tag = level === "base" ? Fragment : level;
    return <Tag key={index}>{run}</Tag>;
  });
  return <>{runs}</>;
});
