import type { ReactElement } from "react";
import { sceneLink } from "../../links/scene.ts";
import { navigate, type Visit } from "../navigation.ts";
import { addressScene } from "../viewer/restore.ts";
import type { View } from "../viewer/viewer.ts";
import { Presenter } from "./Presenter.tsx";
import type { Script } from "./use-clicker.ts";

const WHOLE_RUN: Script = {
  from: 0,
  until: Number.POSITIVE_INFINITY,
  stride: "cycle",
  asks: false,
};

/** `#/present/ID?…`, with the workbench's fields. */
export default function PresentPage({ visit }: { visit: Visit }): ReactElement {
  const leave = (view: View | undefined): void =>
    navigate(view ? sceneLink(addressScene(view)) : visit.hash.replace("#/present", "#/lab"));
  return (
    <Presenter
      link={visit.hash}
      visit={visit}
      script={WHOLE_RUN}
      addressOf={(view) => sceneLink(addressScene(view), "present")}
      onLeave={leave}
    />
  );
}
