import { X } from "lucide-react";
import { useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { composing } from "../../ui/composing";

interface LinesProps {
  label: string;
  hint: string;
  value: string;
  onChange: (value: string) => void;
}

/** Ruled lines to write on. A hidden copy of the text, in the style sheet, makes them grow with it. */
export function Lines({ label, hint, value, onChange }: LinesProps) {
  const id = useId();
  return (
    <div className="card-lines">
      <label className="eyebrow" htmlFor={id}>{label}</label>
      <div data-text={value || hint}>
        <textarea id={id} rows={1} maxLength={20_000} placeholder={hint} value={value} onChange={(event) => onChange(event.target.value)} />
      </div>
    </div>
  );
}

interface AdderProps {
  label: string;
  offers?: string[];
  onAdd: (text: string) => void;
}

/** A blank that adds what is typed in it, on Enter or on leaving it. */
export function Adder({ label, offers = [], onAdd }: AdderProps) {
  const list = useId();
  const [text, setText] = useState("");
  const add = () => {
    if (text.trim()) onAdd(text.trim());
    setText("");
  };
  return (
    <>
      <input
        className="adder"
        list={list}
        maxLength={120}
        aria-label={label}
        placeholder={`+ ${label}`}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onBlur={add}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || composing(event)) return;
          event.preventDefault();
          add();
        }}
      />
      <datalist id={list}>
        {[...new Set(offers)].map((offer) => (
          <option key={offer} value={offer} />
        ))}
      </datalist>
    </>
  );
}

/** A button that takes one member off a list, and leaves the focus in that list. */
export function Strike({ name, onClick }: { name: string; onClick: () => void }) {
  const { t } = useTranslation();
  return (
    <button
      type="button"
      className="strike"
      aria-label={`${t("studio.remove")}: ${name}`}
      onClick={(event) => {
        // A tap must not bring up the keyboard.
        if (event.detail === 0) event.currentTarget.closest("fieldset")?.querySelector<HTMLElement>(".adder")?.focus();
        onClick();
      }}
    >
      <X />
    </button>
  );
}

interface SlipsProps extends AdderProps {
  legend: string;
  names: string[];
  onRemove: (index: number) => void;
}

/** A short list of names, each on a slip. */
export function Slips({ legend, names, onRemove, ...adder }: SlipsProps) {
  return (
    <fieldset className="card-slips">
      <legend className="eyebrow">{legend}</legend>
      {names.map((name, i) => (
        <span key={i}>
          {name}
          <Strike name={name} onClick={() => onRemove(i)} />
        </span>
      ))}
      <Adder {...adder} />
    </fieldset>
  );
}

interface FigureProps {
  label: string;
  value: number | undefined;
  required?: boolean;
  readOnly?: boolean;
  onChange: (value: number | undefined) => void;
}

/** A whole number, or a blank. */
export function Figure({ label, value, onChange, ...rest }: FigureProps) {
  return (
    <input
      type="number"
      className="card-figure"
      aria-label={label}
      placeholder="–"
      value={value === undefined || Number.isNaN(value) ? "" : value}
      onChange={({ target }) => onChange(target.value === "" ? undefined : target.valueAsNumber)}
      {...rest}
    />
  );
}

/** Sets a key of a record, or with no value removes it. */
export function withKey<T>(record: Record<string, T>, key: string, value: T | undefined): Record<string, T> {
  return value === undefined ? Object.fromEntries(Object.entries(record).filter(([other]) => other !== key)) : { ...record, [key]: value };
}
