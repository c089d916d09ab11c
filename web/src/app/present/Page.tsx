import type { ReactElement } from "react";
import { formatLink } from "../lab/link.ts";
import { sceneOf, useLab } from "../lab/store.ts";
import { navigate, type Visit } from "../navigation.ts";
import { onPage } from "../share/links.ts";
import { Presenter } from "./Presenter.tsx";
import { useBenchAddress } from "./use-bench-address.ts";
import type { Script } from "./use-clicker.ts";

const WHOLE_RUN: Script = {
  from: 0,
  until: Number.POSITIVE_INFINITY,
  stride: "cycle",
  asks: false,
};

/** `#/present/ID?…`, with the workbench's fields. */
export default function PresentPage({ visit }: { visit: Visit }): ReactElement {
  const link = onPage("lab", visit.hash);
  useBenchAddress(visit, (bench) => onPage("present", formatLink(sceneOf(bench))));
  const leave = (): void => {
    const { bench, loading } = useLab.getState();
    navigate(bench && !loading ? formatLink(sceneOf(bench)) : link);
  };
  return <Presenter link={link} visit={visit} script={WHOLE_RUN} onLeave={leave} />;
}
