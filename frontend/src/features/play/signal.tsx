import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useFeed } from "../../api/feed";

const name = "Talekeep";
const chimeKey = "chime";

/** Wails adds this to the page. Its window does not follow the page's title. */
declare const runtime: { WindowSetTitle: (title: string) => void } | undefined;

function setTitle(title: string) {
  document.title = title;
  if (typeof runtime !== "undefined") runtime.WindowSetTitle(title);
}

/** Two soft notes, a fifth apart. */
function chime() {
  if (typeof AudioContext === "undefined") return;
  const audio = new AudioContext();
  [587, 880].forEach((frequency, i) => {
    const [at, note, gain] = [i * 0.16, new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    gain.gain.setValueAtTime(0.12, at).exponentialRampToValueAtTime(0.001, at + 0.9);
    note.connect(gain).connect(audio.destination);
    note.start(at);
  });
  setTimeout(() => void audio.close(), 1100);
}

/** Marks the title, and chimes if asked to, when a turn ends while the player is in another tab or window. */
export function useTurnSignal() {
  const { t } = useTranslation();
  const plays = useFeed((feed) => feed.plays);
  const running = useRef<number[]>([]);

  useEffect(() => {
    const all = Object.values(plays);
    const ended = all.find(({ id, phase }) => (phase === "done" || phase === "failed") && running.current.includes(id));
    running.current = all.filter(({ phase }) => phase === "running").map(({ id }) => id);
    if (!ended || (document.hasFocus() && !document.hidden)) return;
    setTitle(`● ${t(ended.phase === "done" ? "play.yourMove" : "play.failed")} · ${name}`);
    if (localStorage.getItem(chimeKey)) chime();
  }, [plays, t]);

  useEffect(() => {
    const back = () => {
      if (!document.hidden) setTitle(name);
    };
    addEventListener("focus", back);
    document.addEventListener("visibilitychange", back);
    return () => {
      removeEventListener("focus", back);
      document.removeEventListener("visibilitychange", back);
    };
  }, []);
}

export function ChimeSwitch() {
  const { t } = useTranslation();
  const [on, setOn] = useState(() => Boolean(localStorage.getItem(chimeKey)));
  const toggle = () => {
    localStorage.setItem(chimeKey, on ? "" : "on");
    setOn(!on);
    if (!on) chime();
  };
  return (
    <label>
      <span className="eyebrow">{t("play.chime")}</span>
      <input type="checkbox" checked={on} onChange={toggle} />
    </label>
  );
}
