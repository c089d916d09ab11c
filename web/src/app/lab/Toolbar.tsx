import { BookOpen, Keyboard, Link, Presentation, TableProperties } from "lucide-react";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { CATALOG } from "../../designs/catalog.ts";
import { contentOf, FAMILIES, sizeLabel } from "../../designs/content.ts";
import { RADIXES } from "../../math/format-number.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { Menu, type MenuGroup } from "../controls/Menu.tsx";
import { Modal } from "../controls/Modal.tsx";
import { navigate } from "../navigation.ts";
import { enterFullScreen } from "../present/full-screen.ts";
import { TopBar } from "../TopBar.tsx";
import { AboutDesign } from "./AboutDesign.tsx";
import { KeyHelp } from "./KeyHelp.tsx";
import { useKeys } from "./keys.ts";
import { formatLink } from "./link.ts";
import { switchModel } from "./open-scene.ts";
import { nextRadix, setRadix } from "./operand-actions.ts";
import { ParameterSet } from "./ParameterSet.tsx";
import { currentBench, sceneOf, useBench, useLab } from "./store.ts";

function ModelMenus(): ReactElement {
  const info = useBench(({ multiplier }) => multiplier.model.info);

  // Another design opens at the same size if it has one, so that the two can be compared.
  const openDesign = (design: string): void => {
    if (design === info.design) return;
    const models = CATALOG.filter((model) => model.design === design);
    const alike =
      models.find(({ bits }) => !info.toy && bits === info.bits) ??
      models.find(({ toy }) => toy === info.toy) ??
      models[0];
    if (alike) switchModel(alike.id);
  };
  const designs = (): MenuGroup[] =>
    FAMILIES.map((family) => ({
      title: family.title,
      items: Object.entries(family.designs).map(([design, { title }]) => ({
        label: title,
        isCurrent: design === info.design,
        onSelect: () => openDesign(design),
      })),
    }));
  const sizes = (): MenuGroup[] => [
    {
      items: CATALOG.filter(({ design }) => design === info.design).map((model) => ({
        label: sizeLabel(model),
        isCurrent: model.id === info.id,
        onSelect: () => switchModel(model.id),
      })),
    },
  ];
  return (
    <>
      <Menu name="Design" value={contentOf(info).design.title} groups={designs} />
      <Menu name="Size" value={sizeLabel(info)} groups={sizes} />
    </>
  );
}

function RadixSwitch(): ReactElement {
  const present = useBench(({ radix }) => radix);
  return (
    <fieldset className="segmented" aria-label="Radix" title="Radix (h)">
      {RADIXES.map((radix) => (
        <button
          key={radix}
          type="button"
          aria-pressed={radix === present}
          onClick={() => setRadix(radix)}
        >
          {radix}
        </button>
      ))}
    </fieldset>
  );
}

function present(): void {
  enterFullScreen();
  navigate(formatLink(sceneOf(currentBench())).replace("#/lab", "#/present"));
}

const DIALOGS = {
  about: { title: "About this design", Content: AboutDesign },
  set: { title: "Parameter set", Content: ParameterSet },
  share: { title: "Share this scene", Content: lazy(() => import("../share/ShareScene.tsx")) },
  keys: { title: "Keys", Content: KeyHelp },
};

export function Toolbar(): ReactElement {
  const loading = useLab((state) => state.loading);
  const hasSets = useBench(({ multiplier }) => multiplier.design.parameterSets !== undefined);
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const dialog = open && DIALOGS[open];
  useKeys({ "?": () => setOpen("keys"), h: nextRadix, p: present });

  return (
    <TopBar>
      <ModelMenus />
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
