import { ArrowLeft, ArrowUpRight } from "lucide-react";
import { type ReactElement, type Ref, useEffect, useEffectEvent, useImperativeHandle } from "react";
import { findModel } from "../../designs/catalog.ts";
import { figuresOf } from "../../designs/figures.ts";
import { narrate } from "../../designs/narration.ts";
import type { Multiplier } from "../../designs/product.ts";
import type { Frame } from "../../engine/frame.ts";
import type { Run } from "../../engine/run.ts";
import { formatNumber, type Radix, shorten } from "../../math/format-number.ts";
import { RichText } from "../../views/RichText.tsx";
import { Choice } from "../controls/Choice.tsx";
import { figureAt, usualRadix } from "./figure-at.ts";
import { LiveFigure } from "./LiveFigure.tsx";
import { PlayerOperands } from "./PlayerOperands.tsx";
import { handleKey, PlayerTransport } from "./PlayerTransport.tsx";
import { type Shot, workbenchLink } from "./scene.ts";
import { usePicking } from "./use-picking.ts";
import { type Player, usePlayer } from "./use-player.ts";
import { WithMultiplier } from "./WithMultiplier.tsx";

export type PlayerHandle = Pick<Player, "show">;

/** The fields of `Shot` say where it opens. Later, move it through `ref`, or give it a new key. */
export interface ScenePlayerProps extends Shot {
  /** A model of the catalog by its id, or one that is loaded already. */
  model: string | Multiplier;
  /** A finished run of `model` to show, in place of one made of `operands`. */
  run?: Run;
  radix?: Radix;
  /** Figures that the reader may switch between. */
  views?: readonly string[] | "all";
  /** Lets the reader change the operands. */
  editable?: boolean;
  /** For an exercise, where the narration or the workbench would give the answer away. */
  hides?: readonly ("narration" | "link")[];
  onFrame?(frame: Frame): void;
  ref?: Ref<PlayerHandle>;
}

function LoadedPlayer(props: ScenePlayerProps & { multiplier: Multiplier }): ReactElement {
  const { multiplier, views = [], hides = [], radix = usualRadix(multiplier) } = props;
  const { design, model } = multiplier;
  const { operands, cycle, view, part, selection, look } = props;
  const player = usePlayer(multiplier, { operands, cycle, view, part, selection, look }, props.run);
  const { shot, frame, show } = player;
  const { run } = frame;
  useImperativeHandle(props.ref, () => ({ show }), [show]);

  const report = useEffectEvent((present: Frame) => props.onFrame?.(present));
  useEffect(() => {
    report(frame);
  }, [frame]);

  const { figure, diagram } = figureAt(multiplier, frame, shot);
  const { pick, leave } = usePicking(player, figure.id, diagram);
  const choices = figuresOf(multiplier).filter(({ id }) => views === "all" || views.includes(id));
  const here = { ...shot, operands: player.operands, cycle: frame.cycle, view: figure.id };
  const hasLink = !hides.includes("link") && findModel(model.info.id) !== undefined;
  const write = (value: bigint): string => shorten(formatNumber(value, radix), 11);

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form's controls
    <div
      className="player"
      role="group"
      aria-label={`Live figure of ${model.info.id}`}
      tabIndex={-1}
      data-model={model.info.id}
      data-cycle={frame.cycle}
      onKeyDown={(event) => handleKey(event, design, player)}
    >
      {(choices.length > 1 || props.editable) && (
        <div className="player-bar">
          {choices.length > 1 && (
            <Choice
              name="Figure"
              value={figure.id}
              options={choices.map(({ id, title }) => ({ value: id, label: title }))}
              onChange={(id) => show({ view: id, part: undefined, selection: undefined })}
            />
          )}
          {props.editable && (
            <PlayerOperands
              multiplier={multiplier}
              operands={player.operands}
              radix={radix}
              onChange={(changed) => show({ operands: changed })}
            />
          )}
        </div>
      )}
      {leave && (
        <button type="button" className="quiet player-back" onClick={leave}>
          <ArrowLeft aria-hidden /> Back to the whole figure
        </button>
      )}
      <LiveFigure {...here} multiplier={multiplier} run={run} radix={radix} onPick={pick} />
      <PlayerTransport {...player} />
      <div className="player-footer">
        <p className="player-narration" aria-live={player.isPlaying ? "off" : "polite"}>
          {!hides.includes("narration") && <RichText text={narrate(design, frame, write)} />}
        </p>
        {hasLink && (
          <a href={workbenchLink(model.info.id, here, radix, run)}>
            Open in the workbench <ArrowUpRight aria-hidden />
          </a>
        )}
      </div>
    </div>
  );
}

/** A live figure with its transport and narration, for use inside a page. */
export function ScenePlayer(props: ScenePlayerProps): ReactElement {
  const { model } = props;
  if (typeof model !== "string") return <LoadedPlayer {...props} multiplier={model} />;
  return (
    <WithMultiplier key={model} id={model}>
      {(multiplier) => <LoadedPlayer {...props} multiplier={multiplier} />}
    </WithMultiplier>
  );
}
