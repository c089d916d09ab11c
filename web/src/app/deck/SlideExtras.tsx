// What a slide can have besides its text: a scene, and images.
import { type ReactElement, useState } from "react";
import { type SlideContent, sceneIn } from "../../course/deck.ts";
import { IMAGE_TYPES, MOST_IMAGE_MEGABYTES } from "../../course/paths.ts";
import { withoutPrivateKeys } from "../../links/guard.ts";
import { WORKSHEETS, worksheetLink } from "../../worksheets/worksheets.ts";
import { ImportButton } from "../controls/ImportButton.tsx";
import { Menu, type MenuGroup, type MenuItem } from "../controls/Menu.tsx";
import { raceLink } from "../race/link.ts";
import { READY_RACES, setupOf } from "../race/setup.ts";
import { newId } from "../storage/saved-store.ts";
import type { Deck } from "./format.ts";
import { addImage } from "./shelf.ts";

interface Props {
  deck: Deck;
  slide: SlideContent;
  onChange(changes: Partial<SlideContent>): void;
}

function dataUrlOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

function refuseImage({ name, type, size }: File): string | undefined {
  if (!Object.values(IMAGE_TYPES).includes(type))
    return `${name} is no PNG, JPEG, GIF, WebP or SVG.`;
  return size > MOST_IMAGE_MEGABYTES * 2 ** 20
    ? `${name} is over ${MOST_IMAGE_MEGABYTES} MB.`
    : undefined;
}

export function SlideExtras({ deck, slide, onChange }: Props): ReactElement {
  const [refused, setRefused] = useState<{ reason: string; link?: string }>();

  const show = (scene: string | undefined): void => {
    setRefused(undefined);
    onChange({ scene, until: undefined });
  };
  const type = (text: string): void => {
    const link = withoutPrivateKeys(text);
    const scene = sceneIn(link);
    const isShareable = scene !== undefined && !/[?&]draft=/.test(scene);
    if (isShareable || link.trim() === "") show(scene);
    else setRefused({ link, reason: "Paste the link that Share gives for a scene or a race." });
  };
  const item = (label: string, scene?: string): MenuItem => ({
    label,
    onSelect: () => show(scene),
  });
  const scenes = (): MenuGroup[] => [
    { items: [item("No scene")] },
    {
      title: "Worksheets",
      items: [...WORKSHEETS].map(([name, { title, example }]) =>
        item(title, worksheetLink(name, example)),
      ),
    },
    { title: "Races", items: READY_RACES.map((race) => item(race.title, raceLink(setupOf(race)))) },
  ];
  const takeImage = async (file: File): Promise<void> => {
    const reason = refuseImage(file);
    setRefused(reason ? { reason } : undefined);
    if (reason) return;
    const name = file.name.replace(/[^\w.]+/g, "-");
    const path = deck.images?.[`images/${name}`] ? `images/${newId()}-${name}` : `images/${name}`;
    addImage(deck.id, path, await dataUrlOf(file));
    onChange({
      text: `${slide.text ?? ""}\n\n![${name.replace(/\.\w+$/, "")}](../${path})`.trim(),
    });
  };

  return (
    <div className="deck-clicker">
      <label className="deck-field">
        Scene
        <input
          className="text-box"
          placeholder="A link from Share"
          spellCheck={false}
          value={refused?.link ?? slide.scene ?? ""}
          onChange={({ target }) => type(target.value)}
        />
      </label>
      <Menu name="Worksheet or race" groups={scenes} />
      <ImportButton label="Add an image" accept="image/*" onFile={takeImage} />
      {refused && (
        <p role="alert" className="kept-text-refusal">
          {refused.reason}
        </p>
      )}
    </div>
  );
}
