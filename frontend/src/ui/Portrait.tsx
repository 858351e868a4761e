import { useState } from "react";

/** A picture, or the name's first letter on a colour that the name picks. */
export function Portrait({ name, address }: { name: string; address?: string }) {
  const [broken, setBroken] = useState<string>();
  if (address && address !== broken) {
    return <img className="portrait" src={address} alt="" onError={() => setBroken(address)} />;
  }
  const letters = Array.from(name);
  const hue = letters.reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return (
    <span className="portrait" style={{ background: `hsl(${hue} 24% 38%)` }} aria-hidden>
      {letters[0]?.toUpperCase()}
    </span>
  );
}
