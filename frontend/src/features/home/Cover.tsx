import { BookPlus, Eye, Feather, MapIcon, Swords } from "lucide-react";

export function Emblem({ cloth }: { cloth: string }) {
  switch (cloth) {
    case "coc7":
      return <Eye />;
    case "d20":
      return <Swords />;
    case "party":
      return <MapIcon />;
    case "own":
      return <BookPlus />;
    default:
      return <Feather />;
  }
}

interface Props {
  /** A ruleset, "party" or "own". It picks the binding's colour and emblem. */
  cloth: string;
  above: string;
  title: string;
  about: string;
  note?: string;
  onOpen: () => void;
}

/** An adventure as a bound book. */
export function Cover({ cloth, above, title, about, note, onOpen }: Props) {
  return (
    <article>
      <button className="cover" data-cloth={cloth} onClick={onOpen}>
        <span className="eyebrow">{above}</span>
        <Emblem cloth={cloth} />
        <strong>{title}</strong>
      </button>
      <p>
        {note && <strong>{note}</strong>} {about}
      </p>
    </article>
  );
}
