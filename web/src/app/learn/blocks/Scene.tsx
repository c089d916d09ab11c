import {
  createContext,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  type RefObject,
  use,
  useEffect,
  useId,
  useRef,
  useState,
} from "react";
import { sceneLink } from "../../../links/scene.ts";
import { Awaiting, Player, useModelViewer } from "../../player/Player.tsx";
import { showShot } from "../../viewer/product.ts";
import { useViewOf } from "../../viewer/viewer.ts";
import { type LessonShot, type ShotAttributes, shotOf } from "./shots.ts";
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
  go(link: string, shot: LessonShot): void;
}

const StageContext = createContext<Stage | undefined>(undefined);

/** True from the first time that an element comes within a screen of the view. */
function useIsNear(ref: RefObject<Element | null>): boolean {
  const [isNear, setNear] = useState(false);
  useEffect(() => {
    if (isNear || !ref.current) return;
    const observer = new IntersectionObserver(
      (entries) => setNear(entries.some((entry) => entry.isIntersecting)),
      { rootMargin: "100% 0px" },
    );
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, [ref, isNear]);
  return isNear;
}

function workbenchLink(model: string, { texts, cycle, view, part }: LessonShot): string {
  const parts = view && part ? { [view]: part } : {};
  return sceneLink({
    model,
    operands: texts,
    cycle,
    views: view ? [view] : [],
    parts,
  });
}

/** A live figure that stays in view beside, or above, the prose about it. */
export function Scene(scene: SceneProps): ReactElement {
  const { model, title, editable, children } = scene;
  const figure = useRef<HTMLElement>(null);
  const card = useRef<HTMLDivElement>(null);
  const isNear = useIsNear(card);
  // A link may be followed before the model has loaded; the player then opens there.
  const [target, setTarget] = useState<{ link?: string; shot: LessonShot }>({
    shot: shotOf(scene),
  });
  const loaded = useModelViewer(isNear ? model : undefined, target.shot);
  const viewer = loaded.value;
  const cycle = useViewOf(viewer, ({ frame }) => frame.cycle);

  const go = (link: string, shot: LessonShot): void => {
    setTarget({ link, shot });
    if (viewer) showShot(viewer, shot);
    // In a low window the drawing matters more than the figure's title and buttons.
    const isTall = (figure.current?.offsetHeight ?? 0) > innerHeight;
    const shown = (isTall && figure.current?.querySelector(".live-figure")) || figure.current;
    shown?.scrollIntoView({ block: "nearest" });
  };
  const currentLink = cycle === target.shot.cycle ? target.link : undefined;

  return (
    <div ref={card} className="scene card">
      <figure ref={figure}>
        <figcaption className="lesson-figure-title">
          <strong>{title}</strong>
          <span className="lesson-badge hardware">Live RTL: {model}</span>
        </figcaption>
        {viewer && <Player viewer={viewer} editable={editable} look={target.shot.look} />}
        {isNear && !viewer && <Awaiting what={model} loaded={loaded} />}
        {!isNear && (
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
      href={workbenchLink(stage.scene.model, shot)}
      aria-current={stage.currentLink === id ? "step" : undefined}
      onClick={follow}
    >
      {children ?? `cycle ${link.cycle}`}
    </a>
  );
}
