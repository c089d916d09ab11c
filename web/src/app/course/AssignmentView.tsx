import type { ReactElement } from "react";
import {
  type Assignment,
  type Item,
  type OwnQuestion,
  totalPoints,
} from "../../course/assignment.ts";
import type { Course } from "../../course/course.ts";
import { rungOf } from "../../course/lab.ts";
import { markAnswer, requireExercise } from "../../course/marking.ts";
import type { Images } from "../../course/paths.ts";
import type { Shown } from "../../course/placeholders.ts";
import { poseQuestion } from "../../course/question.ts";
import { type Move, workOn } from "../../exercises/answer-file.ts";
import { Markdown } from "../controls/Markdown.tsx";
import { CardFrame, type CardProps, ExerciseCard } from "../exercises/ExerciseCard.tsx";
import { Feedback } from "../exercises/Feedback.tsx";
import { OnTheHardware } from "../exercises/figures.tsx";
import { RungCard } from "../exercises/RungCard.tsx";
import { ValueAnswer } from "../exercises/ValueAnswer.tsx";
import { Awaiting } from "../player/Player.tsx";
import { PAGE_HARDWARE } from "../progress/marking.ts";
import { type Notebook, record, ruleIn, useScoreInNotebook } from "../progress/notebook.ts";
import { useLoaded } from "../use-loaded.ts";
import { HandInBar, StudentForm } from "./HandIn.tsx";
import { notebookOf, useSubmission } from "./store.ts";
import "../exercises/exercises.css";

interface ItemProps<Kind extends Item = Item> {
  item: Kind;
  notebook: Notebook;
  images: Images;
}

function settingOf({ item, images }: ItemProps, values?: Shown): CardProps["setting"] {
  return {
    points: item.points,
    title: <Markdown isInline text={item.title} values={values} />,
    text: item.text && <Markdown text={item.text} folder="assignments" {...{ images, values }} />,
  };
}

function QuestionCard(props: ItemProps<OwnQuestion>): ReactElement {
  const { item, notebook, images } = props;
  const { id, title, hint, solution = "" } = item;
  const loaded = useLoaded(item, () => poseQuestion(item, notebook.file.seed, PAGE_HARDWARE));
  const posed = loaded.value;
  const mark = posed && markAnswer(item, posed, workOn(notebook.file, id).log, ruleIn(notebook));
  useScoreInNotebook(notebook, id, mark && { score: Number(mark.outcome === "solved") });
  if (!posed || !mark) return <Awaiting what={`“${title}”`} loaded={loaded} />;

  const { values, choices, answer = "", product } = posed;
  const onMove = (move: Move): void => record(notebook, id, { round: 0, move });
  const inline = (text: string): ReactElement => <Markdown isInline text={text} values={values} />;
  const explanation = (
    <>
      The answer is {item.choices ? inline(answer) : answer}.
      <Markdown text={solution} folder="assignments" {...{ images, values }} />
    </>
  );
  return (
    <CardFrame
      exercise={{ id, title, kind: "predict" }}
      notebook={notebook}
      setting={settingOf(props, values)}
    >
      <ValueAnswer
        label="Answer"
        showChoice={item.choices && inline}
        {...{ choices, mark, onMove }}
      />
      <Feedback {...{ mark, onMove }} hint={hint && inline(hint)} solution={explanation} />
      {product && mark.outcome !== "open" && (
        <OnTheHardware
          multiplier={product.multiplier}
          sight={{ operands: product.operands, view: "" }}
        />
      )}
    </CardFrame>
  );
}

function ItemCard(props: ItemProps): ReactElement {
  const { item, notebook, images } = props;
  if (item.kind === "question") return <QuestionCard {...props} item={item} />;
  const card = { notebook, setting: settingOf(props) };
  if (item.kind === "lab") {
    const solution = item.solution && (
      <Markdown text={item.solution} folder="assignments" images={images} />
    );
    return (
      <RungCard
        {...card}
        rung={rungOf(item)}
        givesFeedback={item.givesFeedback}
        solution={solution}
      />
    );
  }
  const exercise = requireExercise(item.id);
  if (exercise.kind === "write") return <RungCard {...card} rung={exercise} />;
  return <ExerciseCard {...card} exercise={exercise} />;
}

function termsOf(assignment: Assignment): string {
  const { isMarked, due, latePenalty } = assignment;
  const sentences = [
    `It has ${totalPoints(assignment)} points.`,
    isMarked
      ? "This page saves your answers and does not judge them: your last answer to each question counts."
      : "This is practice, so the page judges each answer at once.",
    due && `Hand in the downloaded file by ${due.text.replace(/ (\S+)$/, " ($1)")}.`,
    due && latePenalty > 0 && `Late work loses ${Math.round(100 * latePenalty)}% of its points.`,
    "Nothing is sent from here.",
  ];
  return sentences.filter(Boolean).join(" ");
}

export default function AssignmentView(props: {
  course: Course;
  assignment: Assignment;
}): ReactElement {
  const { course, assignment } = props;
  const submission = useSubmission(assignment);
  const notebook = notebookOf(assignment, submission);
  return (
    <div key={submission.student} className="exercises">
      <p className="assignment-terms">{termsOf(assignment)}</p>
      {submission.student === "" ? (
        <StudentForm {...course.studentId} />
      ) : (
        <>
          <HandInBar submission={submission} />
          <h2 className="spoken">Questions</h2>
          {assignment.items.map((item) => (
            <ItemCard key={item.id} images={course.images} {...{ item, notebook }} />
          ))}
        </>
      )}
    </div>
  );
}
