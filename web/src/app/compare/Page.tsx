import { lazy, type ReactElement } from "react";
import { MessagePage } from "../MessagePage.tsx";
import type { Visit } from "../navigation.ts";
import { RacePage } from "./race/RacePage.tsx";
import "./compare.css";

const ResultsPage = lazy(() => import("./results/ResultsPage.tsx"));
const SweepPage = lazy(() => import("./sweep/SweepPage.tsx"));

export default function ComparePage({ visit }: { visit: Visit }): ReactElement {
  const [, tab = ""] = /^#\/compare\/?([^?]*?)\/?(\?|$)/.exec(visit.hash) ?? [];
  if (tab === "") return <RacePage visit={visit} />;
  if (tab === "results") return <ResultsPage visit={visit} />;
  if (tab === "sweep") return <SweepPage visit={visit} />;
  return (
    <MessagePage title="There is no such comparison">
      <p>
        There is a <a href="#/compare">race</a>, a <a href="#/compare/sweep">sweep</a>, and there
        are <a href="#/compare/results">results</a>.
      </p>
    </MessagePage>
  );
}
