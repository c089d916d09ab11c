import { Bug, Dices, type LucideIcon, PencilLine, Search, Telescope } from "lucide-react";
import { type ReactElement, type ReactNode, type Ref, useRef, useState } from "react";
import { MOST_ROUNDS, type Move, workOn } from "../../exercises/answer-file.ts";
import type { Exercise } from "../../exercises/exercise.ts";
import type { Rung } from "../../exercises/ladder/rung.ts";
import {
  markExercise,
  offersNewNumbers,
  type RoundMark,
  roundWithNewNumbers,
} from "../../exercises/marking.ts";
import { type Puzzle, posePuzzle } from "../../exercises/puzzle.ts";
import { at } from "../../math/arrays.ts";
import { PAGE_HARDWARE } from "../progress/marking.ts";
import { type Notebook, record, ruleIn, useScoreInNotebook } from "../progress/notebook.ts";
import { Standing } from "../progress/Standing.tsx";
import { useLoaded } from "../use-loaded.ts";
import { FindBody } from "./FindBody.tsx";
import { HuntBody } from "./HuntBody.tsx";
import { PredictBody } from "./PredictBody.tsx";

const KINDS: Record<(Exercise | Rung)["kind"], { icon: LucideIcon; label: string }> = {
  predict: { icon: Telescope, label: "Predict" },
  find: { icon: Search, label: "Find an input" },
  hunt: { icon: Bug, label: "Bug hunt" },
  write: { icon: PencilLine, label: "Write" },
};

function Body({ mark, onMove }: { mark: RoundMark; onMove(move: Move): void }): ReactElement {
  const { puzzle, steps } = mark;
  if (puzzle.kind === "hunt") return <HuntBody puzzle={puzzle} steps={steps} onMove={onMove} />;
  if (puzzle.kind === "find")
    return <FindBody puzzle={puzzle} mark={at(steps, 0)} onMove={onMove} />;
  return <PredictBody puzzle={puzzle} mark={at(steps, 0)} onMove={onMove} />;
}

export interface CardProps {
  notebook: Notebook;
  /** An assignment's own title, points and text. */
  setting?: { title: ReactNode; points: number; text: ReactNode };
}

interface FrameProps extends CardProps {
  exercise: Pick<Exercise | Rung, "id" | "kind" | "title">;
  heading?: Ref<HTMLHeadingElement>;
  isLoading?: boolean;
  children: ReactNode;
}

export function CardFrame(props: FrameProps): ReactElement {
  const { exercise, notebook, setting, heading, isLoading, children } = props;
  const { id, kind, title } = exercise;
  const { icon: Icon, label } = KINDS[kind];
  return (
    <section
      className="card exercise"
      aria-labelledby={`exercise-${id}`}
      aria-busy={isLoading}
      data-exercise={id}
    >
      <header>
        <span className="exercise-kind">
          <Icon aria-hidden />
          {setting ? `${setting.points} ${setting.points === 1 ? "point" : "points"}` : label}
        </span>
        <h3 ref={heading} id={`exercise-${id}`} tabIndex={-1}>
          {setting?.title ?? title}
        </h3>
        <Standing
          exercise={exercise}
          work={workOn(notebook.file, id)}
          isWithheld={notebook.purpose === "marked"}
        />
      </header>
      {setting?.text}
      {children}
    </section>
  );
}

/** Shows what the saved log amounts to. Every move goes to the log, and comes back marked. */
export function ExerciseCard({
  exercise,
  ...card
}: CardProps & { exercise: Exercise }): ReactElement {
  const { id } = exercise;
  const { notebook } = card;
  const { seed } = notebook.file;
  const work = workOn(notebook.file, id);
  const heading = useRef<HTMLHeadingElement>(null);
  const [puzzles] = useState(() => new Map<number, Puzzle>());
  const pose = async (round: number): Promise<Puzzle> => {
    const puzzle =
      puzzles.get(round) ?? (await posePuzzle(exercise, { seed, round }, PAGE_HARDWARE));
    puzzles.set(round, puzzle);
    return puzzle;
  };
  const marking = useLoaded(JSON.stringify(work.log), () =>
    markExercise(exercise, work.log, pose, ruleIn(notebook)),
  );
  const { latest: mark, error, isLoading } = marking;

  useScoreInNotebook(notebook, id, marking.value);

  const round = mark?.latest.round ?? 0;
  const isOver = mark?.latest.steps.every(({ outcome }) => outcome !== "open");
  const redraw = async (): Promise<void> => {
    const next = await roundWithNewNumbers(round, pose);
    record(notebook, id, { round: next, move: { type: "new-numbers" } });
    heading.current?.focus();
  };
  const isRenewable = notebook.purpose === "lesson" && offersNewNumbers(exercise);

  return (
    <CardFrame {...card} {...{ exercise, heading, isLoading }}>
      {error && (
        <p role="alert" className="exercise-actions">
          This exercise failed to load. {error.message}
          <button type="button" onClick={marking.retry}>
            Retry
          </button>
        </p>
      )}
      {!error && !mark && <p className="caption exercise-waiting">Loading the hardware…</p>}
      {mark && (
        <Body
          key={round}
          mark={mark.latest}
          onMove={(move) => record(notebook, id, { round, move })}
        />
      )}
      {isOver && isRenewable && round < MOST_ROUNDS && (
        <div className="exercise-actions">
          <button type="button" onClick={redraw}>
            <Dices aria-hidden /> Try it with new numbers
          </button>
          {work.score < 1 && <span className="caption">Solve those, and it still counts.</span>}
        </div>
      )}
    </CardFrame>
  );
}
