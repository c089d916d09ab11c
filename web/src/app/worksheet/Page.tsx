import type { ReactElement } from "react";
import { LinkReader } from "../../links/link.ts";
import { WORKSHEETS } from "../../worksheets/worksheets.ts";
import { rewriteAddress, type Visit } from "../navigation.ts";
import { PageTitle } from "../PageTitle.tsx";
import { TopBar } from "../TopBar.tsx";
import { LinkedWorksheet } from "./Arithmetic.tsx";

/** `#/worksheet/NAME?…`: a lesson's worksheet alone, for a slide's link to lead to. */
export default function WorksheetPage({ visit }: { visit: Visit }): ReactElement {
  const title = WORKSHEETS.get(new LinkReader(visit.hash).path)?.title ?? "Worksheet";
  return (
    <>
      <PageTitle title={title} />
      <TopBar />
      <main className="worksheet-page">
        <h1>{title}</h1>
        <p className="caption">Arithmetic, not hardware. Type numbers of your own.</p>
        <LinkedWorksheet
          key={visit.hash}
          link={visit.hash}
          onChange={(link) => rewriteAddress(visit, link)}
        />
      </main>
    </>
  );
}
