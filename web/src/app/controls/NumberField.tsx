import { type KeyboardEvent, type ReactElement, useId, useMemo } from "react";
import { bitLength } from "../../math/bits.ts";
import { type NumberRole, parseNumber } from "../../math/parse-number.ts";
import { holdsPrivateKey, REMOVED_KEY } from "../../math/pasted/private-key.ts";
import type { Reading } from "../../math/pasted/reading.ts";
import "./number-field.css";

interface Props {
  /** Shown in the field, and its accessible name. */
  label: string;
  /** The text. `parseNumber(value)` gives the number. */
  value: string;
  /** What a pasted public key stands for, if not its modulus. */
  numberRole?: NumberRole;
  /** Never gets a private key, only a stand-in that `parseNumber` refuses. */
  onChange(text: string): void;
  /** On Enter. */
  onSubmit?(): void;
  onEscape?(): void;
  /** What the page has against a number that could be read, such as "m must be odd." */
  error?: string;
  /** For a page that shows the messages itself: whether to mark the field. */
  isRefused?: boolean;
  /** It holds a list of coefficients, which its owner reads. */
  isList?: boolean;
  /** The colour of the label, from `views/theme.css`: "x", "y", "m"… */
  tint?: string;
  placeholder?: string;
  disabled?: boolean;
  isReadOnly?: boolean;
}

function ReadingText({ reading }: { reading: Reading }): ReactElement {
  const bits = bitLength(reading.value);
  return (
    <>
      <span>{reading.form ?? reading.radix},</span>{" "}
      <span>
        {bits} {bits === 1 ? "bit" : "bits"}
      </span>
    </>
  );
}

/** A one-line field for a big number in any form, which says how it read the text or why not. */
export function NumberField(props: Props): ReactElement {
  const { label, value, numberRole: role, onChange, onSubmit, tint = "plain" } = props;
  const id = useId();
  const parsed = useMemo(() => parseNumber(value, { role }), [value, role]);
  const reading = parsed.error === undefined && !props.isList ? parsed : undefined;
  const isRemoved = value === REMOVED_KEY;
  const ownError = value.trim() === "" ? undefined : parsed.error;
  const message = props.isRefused === undefined ? (ownError ?? props.error) : undefined;

  const handleKey = (event: KeyboardEvent): void => {
    if (event.key === "Escape") props.onEscape?.();
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    onSubmit?.();
  };
  // A textarea, because an input would turn the line breaks of a pasted number into gaps.
  return (
    <div className={`number-field role-${tint}`}>
      <div className="number-field-box">
        <label htmlFor={id}>{label}</label>
        <textarea
          id={id}
          aria-invalid={props.isRefused ?? Boolean(message)}
          aria-describedby={`${id}-reading ${id}-message`}
          rows={1}
          wrap="off"
          spellCheck={false}
          autoCapitalize="off"
          autoComplete="off"
          placeholder={isRemoved ? "Key removed" : props.placeholder}
          disabled={props.disabled}
          readOnly={props.isReadOnly}
          value={isRemoved ? "" : value}
          onChange={({ target }) =>
            onChange(holdsPrivateKey(target.value) ? REMOVED_KEY : target.value)
          }
          onKeyDown={handleKey}
          // A paste leaves the field on its last line, which may be empty.
          onBlur={(event) => event.target.scrollTo(0, 0)}
        />
        <span id={`${id}-reading`} className="number-field-reading" data-form={reading?.form}>
          {reading && <ReadingText reading={reading} />}
        </span>
      </div>
      <p id={`${id}-message`} className="number-field-message" aria-live="polite">
        {message}
      </p>
    </div>
  );
}
