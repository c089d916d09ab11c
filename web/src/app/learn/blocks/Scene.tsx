import {
  createContext,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  use,
  useId,
  useRef,
  useState,
} from "react";
import { type PlayerHandle, ScenePlayer } from "../../player/ScenePlayer.tsx";
import { type Shot, workbenchLink } from "../../player/scene.ts";
import { type ShotAttributes, shotOf } from "./shots.ts";
import { useIsNear } from "./use-is-near.ts";
import "./scene.css";

interface SceneProps extends ShotAttributes {
  model: string;
  title: string;
  editable?: boolean;
  /** The commentary, whose `<At>` links move this figure. */
  children: ReactNode;
}

interface Stage {
  scene: SceneProps;
  /** The link whose moment the figure shows, if any. */
  currentLink: string | undefined;
  go(link: string, shot: Shot): void;
}

const StageContext = createContext<Stage | undefined>(undefined);

/** A live figure that stays in view beside, or above, the prose about it. */
export function Scene(scene: SceneProps): ReactElement {
  const { model, title, editable, children } = scene;
  const figure = useRef<HTMLElement>(null);
  const player = useRef<PlayerHandle>(null);
  const card = useRef<HTMLDivElement>(null);
  const isNear = useIsNear(card);
  // A link may be followed before the model has loaded; the player then opens there.
  const [target, setTarget] = useState<{ link?: string; shot: Shot }>({ shot: shotOf(scene) });
  const [cycle, setCycle] = useState<number>();

  const go = (link: string, shot: Shot): void => {
    setTarget({ link, shot });
    player.current?.show(shot);
    figure.current?.scrollIntoView({ block: "nearest" });
  };
  const currentLink = cycle === target.shot.cycle ? target.link : undefined;

  return (
    <div ref={card} className="scene card">
      <figure ref={figure}>
        <figcaption className="lesson-figure-title">
          <strong>{title}</strong>
          <span className="lesson-badge hardware">Live RTL: {model}</span>
        </figcaption>
        {isNear ? (
          <ScenePlayer
            ref={player}
            model={model}
            editable={editable}
            {...target.shot}
            onFrame={(frame) => setCycle(frame.cycle)}
          />
        ) : (
          <p className="player-waiting caption">This figure runs when you scroll to it.</p>
        )}
      </figure>
      <div className="scene-prose">
        <StageContext value={{ scene, currentLink, go }}>{children}</StageContext>
      </div>
    </div>
  );
}

/** Moves its scene to a cycle. Opened in a new tab, it is the same moment in the workbench. */
export function At({ children, ...link }: ShotAttributes & { children?: ReactNode }): ReactElement {
  const id = useId();
  const stage = use(StageContext);
  if (!stage) throw new Error("<At> must stand inside a <Scene>.");
  const shot = shotOf(stage.scene, link);

  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    stage.go(id, shot);
  };
  return (
    <a
      className="scene-link"
      href={workbenchLink(stage.scene.model, shot, "dec")}
      aria-current={stage.currentLink === id ? "step" : undefined}
      onClick={follow}
    >
      {children ?? `cycle ${link.cycle}`}
    </a>
  );
}
