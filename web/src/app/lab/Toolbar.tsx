import {
  BookmarkPlus,
  BookOpen,
  Keyboard,
  Link,
  Presentation,
  TableProperties,
} from "lucide-react";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { RADIXES } from "../../math/format-number.ts";
import { Choice } from "../controls/Choice.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import { Modal } from "../controls/Modal.tsx";
import { ModelMenus } from "../controls/ModelMenus.tsx";
import { navigate } from "../navigation.ts";
import { enterFullScreen } from "../present/full-screen.ts";
import { TopBar } from "../TopBar.tsx";

import { KeyHelp } from "./KeyHelp.tsx";
import { useKeys } from "./keys.ts";
import { formatLink } from "./link.ts";
import { switchModel } from "./open-scene.ts";
import { nextRadix, setRadix } from "./operand-actions.ts";
import { ParameterSet } from "./ParameterSet.tsx";

import { currentBench, sceneOf, useBench, useLab } from "./store.ts";
import "./toolbar.css";

function RadixSwitch(): ReactElement {
  const present = useBench(({ radix }) => radix);
  return (
    <Choice
      name="Radix"
      title="Radix (h)"
      value={present}
      options={RADIXES.map((radix) => ({ value: radix, label: radix }))}
      onChange={setRadix}
    />
  );
}

function present(): void {
  enterFullScreen();
  navigate(formatLink(sceneOf(currentBench())).replace("#/lab", "#/present"));
}

const DIALOGS = {
  about: { title: "About this design", Content: lazy(() => import("./AboutDesign.tsx")) },
  set: { title: "Parameter set", Content: ParameterSet },
  share: { title: "Share this scene", Content: lazy(() => import("../share/ShareScene.tsx")) },
  save: {
    title: "Save this scene as a slide",
    Content: lazy(() => import("../deck/SaveScene.tsx")),
  },
  keys: { title: "Keys", Content: KeyHelp },
};

export function Toolbar(): ReactElement {
  const info = useBench(({ multiplier }) => multiplier.model.info);
  const loading = useLab((state) => state.loading);
  const hasSets = useBench(({ multiplier }) => multiplier.design.parameterSets !== undefined);
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const dialog = open && DIALOGS[open];
  useKeys({ "?": () => setOpen("keys"), h: nextRadix, p: present, s: () => setOpen("save") });

  return (
    <TopBar>
      <ModelMenus info={info} onChoose={switchModel} />
      <button type="button" className="quiet" onClick={() => setOpen("about")}>
        <BookOpen aria-hidden /> About
      </button>
      {hasSets && (
        <button type="button" className="quiet" onClick={() => setOpen("set")}>
          <TableProperties aria-hidden /> Parameter set
        </button>
      )}
      <span className="spacer" role="status">
        {loading && `Loading ${loading}…`}
      </span>
      <RadixSwitch />
      <button type="button" className="quiet" onClick={() => setOpen("share")}>
        <Link aria-hidden /> Share
      </button>
      <IconButton
        icon={BookmarkPlus}
        label="Save scene"
        shortcut="s"
        onClick={() => setOpen("save")}
      />
      <button type="button" className="quiet" title="Present (p)" onClick={present}>
        <Presentation aria-hidden /> Present
      </button>
      <IconButton icon={Keyboard} label="Keys" shortcut="?" onClick={() => setOpen("keys")} />
      {dialog && (
        <Modal title={dialog.title} onClose={() => setOpen(undefined)}>
          <Suspense fallback={<p aria-busy="true">Loading…</p>}>
            <dialog.Content />
          </Suspense>
        </Modal>
      )}
    </TopBar>
  );
}
