import { groups } from "d3-array";
import { Share2 } from "lucide-react";
import { Popover } from "radix-ui";
import type { ReactElement } from "react";
import { absoluteLink } from "../../../links/link.ts";
import { CopyBox } from "../../controls/CopyBox.tsx";
import { Menu, type MenuGroup } from "../../controls/Menu.tsx";
import { raceLink } from "../../race/link.ts";
import { type RaceSetup, READY_RACES, readyRaceOf, setupOf } from "../../race/setup.ts";

function Share({ link }: { link: string }): ReactElement {
  return (
    <Popover.Root>
      <Popover.Trigger>
        <Share2 aria-hidden /> Share
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="popup whole-number"
          aria-label="Share"
          sideOffset={4}
          collisionPadding={8}
        >
          <p>This link restores the race: its models, operands, figures, axis and cycle.</p>
          <CopyBox label="Link" text={absoluteLink(link)} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

interface Props {
  setup: RaceSetup;
  onReadyRace(setup: RaceSetup): void;
}

export function RaceHeader({ setup, onReadyRace }: Props): ReactElement {
  const present = readyRaceOf(setup);
  const races = (): MenuGroup[] =>
    groups(READY_RACES, ({ group }) => group).map(([title, ofGroup]) => ({
      title,
      items: ofGroup.map((race) => ({
        label: race.title,
        isCurrent: race === present,
        onSelect: () => onReadyRace(setupOf(race)),
      })),
    }));

  return (
    <header className="compare-bar race-header">
      <h1 className="spoken">Race</h1>
      <Menu name="Ready races" value={present?.title} groups={races} />
      <p className="race-story">
        {present?.story ?? "The same operands on one clock. Change a design or a size on its card."}
      </p>
      <Share link={raceLink(setup)} />
    </header>
  );
}
