import type { ReactElement } from "react";

/** Names the browser's tab for as long as the page is on show. */
export function PageTitle({ title }: { title: string }): ReactElement {
  return <title>{`${title} · Modmul Lab`}</title>;
}
