import { Search } from "lucide-react";
import { useEffect, useState } from "react";

const settleMs = 250;

/** Reports the query once typing pauses. */
export function SearchBox({ label, onSearch }: { label: string; onSearch: (query: string) => void }) {
  const [text, setText] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => onSearch(text.trim()), settleMs);
    return () => clearTimeout(timer);
  }, [text, onSearch]);
  return (
    <label className="search">
      <Search />
      <input type="search" aria-label={label} placeholder={label} value={text} onChange={(e) => setText(e.target.value)} />
    </label>
  );
}
